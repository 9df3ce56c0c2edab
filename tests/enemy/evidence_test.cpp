// What an enemy remembers, whom it picks and what it does about it (P3, P4, P6 to P8, X5).
#include <catch2/catch.hpp>

#include "support/play.h"

namespace lastseen::test {
namespace {

using Times = std::vector<double>;
using Lines = std::vector<std::string>;

/// A guard at the origin that faces +Z, a scout that senses nothing, and `players`.
std::string scene(const std::string& players, const std::string& events = "", const std::string& guard_keys = "") {
  return floor_with() + "enemies: [{id: guard, at: [0, 0, 0], " + guard_keys + R"(},
  {id: scout, at: [-15, 0, -15], set: {perception.sight_range_m: 0, perception.hearing_range_m: 0}}]
duration_s: 20
players: [)" +
         players + "]\nevents: [" + events + "]\n";
}

std::string standing(const std::string& id, const std::string& at) {
  return "{id: " + id + ", path: [{at: " + at + "}]}";
}

/// Player `a` stands at `at` until 0.01 s after `last_s`, and is then far out of range until `back_s`.
std::string vanishing(double last_s, double back_s = 100, const std::string& at = "[0, 0, 10]") {
  const auto entry = [](const std::string& place, double t) {
    return ", {at: " + place + ", t: " + std::to_string(t) + "}";
  };
  const std::string away = "[0, 0, 500]";
  return "{id: a, path: [{at: " + at + "}" + entry(at, last_s + 0.01) + entry(away, last_s + 0.011) +
         entry(away, back_s - 0.011) + entry(at, back_s - 0.01) + "]}";
}

std::string report(double t, double seen_s, const std::string& target = "a", const std::string& at = "[10, 0, 0]") {
  return "{t: " + std::to_string(t) + ", report: {to: guard, observer: scout, target: " + target + ", at: " + at +
         ", seen_s: " + std::to_string(seen_s) + "}}";
}

/// The guard's choices, each as "tick evidence player".
Lines choices(const Played& played) {
  Lines lines;
  for (const TraceEvent& event : played.events("target", "guard")) {
    lines.push_back(std::to_string(event.tick) + ' ' + std::string(field<std::string_view>(event, "evidence")));
    if (const auto target = find_field<Actor>(event, "target"))
      lines.back() += ' ' + played.file.scenario.id_of(*target);
  }
  return lines;
}

constexpr const char* kBlind = "perception.sight_range_m=0";
constexpr const char* kAllRound = "perception.fov_deg=360";

}  // namespace

TEST_CASE("P3: a memory lasts retention_s from its last sighting") {
  CHECK(play(scene(vanishing(0.6))).times("forgot") == Times{6.6});
  CHECK(play(scene(vanishing(0.6)), {"perception.retention_s=2"}).times("forgot") == Times{2.6});
}

TEST_CASE("P3: a sighting on the expiry tick continues the memory, and a later one pays the delay again") {
  const Lines settings{kAllRound, "perception.retention_s=3"};
  CHECK(play(scene(vanishing(0.6, 3.6)), settings).times("detected") == Times{0.25});
  CHECK(play(scene(vanishing(0.6, 3.75)), settings).times("detected") == Times{0.25, 4});
}

TEST_CASE("P3: a sound grows old from the shot, not from the sample that heard it") {
  const Played played = play(scene(standing("a", "[5, 0, 5]"), "{t: 0.5, shot: a}"), {kBlind});
  CHECK(choices(played) == Lines{"36 heard a", "390 none"});
}

TEST_CASE("P3: retention_s must exceed the interval and the reaction") {
  const std::string key = GENERATE("perception.interval_s", "perception.reaction_s");
  CHECK_THAT(mistakes_in(scene(vanishing(1), "", "set: {" + key + ": 6}")), Catch::Contains("retention_s"));
  CHECK(mistakes_in(scene(vanishing(1), "", "set: {" + key + ": 5.9}")).empty());
}

TEST_CASE("P4: the enemy does nothing about a sighting until reaction_s is over, to the tick") {
  const Played played = play(scene(standing("a", "[5, 0, 5]")), {"perception.reaction_s=1.1"});
  CHECK(played.number("first_sight_s") == 0);
  CHECK(played.number("detection_s") == 1.1);
  CHECK(choices(played) == Lines{"66 visible a"});
  CHECK(played.yaw("guard", 1.1) == 0);
}

TEST_CASE("P4: a glimpse is detected after the player has gone") {
  const Played played = play(scene(vanishing(0)));
  CHECK(played.times("lost") == Times{0.15});
  CHECK(choices(played).at(0) == "15 remembered a");
  CHECK(played.seconds(played.search().start) == 0.25);
}

TEST_CASE("P4: an occlusion neither restarts nor repeats the delay") {
  CHECK(play(scene(vanishing(0, 0.6)), {"perception.reaction_s=1"}).times("detected") == Times{1});
  CHECK(choices(play(scene(vanishing(0.6, 1.2)), {kAllRound})) ==
        Lines{"15 visible a", "45 remembered a", "72 visible a"});
}

TEST_CASE("P6: a report keeps its observer and its time, and passing it on again refreshes nothing") {
  const Played played = play(scene(standing("a", "[5, 0, 5]"), report(4, 1.5) + ", " + report(7, 1.5)), {kBlind});
  CHECK(choices(played) == Lines{"240 reported a", "450 none"});
  const TraceEvent reported = played.events("reported").at(0);
  CHECK(field<Actor>(reported, "observer") == enemy_actor(1));
  CHECK(field<Moment>(reported, "seen_s").tick == 90);
}

TEST_CASE("P6: an older report does not replace a newer one") {
  const std::string events = report(3, 3) + ", " + report(4, 1, "a", "[-10, 0, 0]");
  const Played played = play(scene(standing("a", "[5, 0, 5]"), events), {kBlind});
  CHECK(played.yaw("guard", 5) == 90);
  CHECK(choices(played).back() == "540 none");
}

TEST_CASE("P6: a report needs a living observer, the target's present lifetime, and to be fresh") {
  const auto accepted = [](const std::string& events) {
    return !play(scene(standing("a", "[5, 0, 5]"), events), {kBlind}).events("reported").empty();
  };
  CHECK(accepted(report(6.98, 1)));
  CHECK_FALSE(accepted(report(7, 1)));
  for (const std::string actor : {"a", "scout"}) {
    CAPTURE(actor);
    const std::string gone = "{t: 2, despawn: " + actor + "}, ";
    const std::string back = "{t: 3, spawn: " + actor + "}, ";
    CHECK_FALSE(accepted(std::string(gone).append(report(4, 1))));
    CHECK_FALSE(accepted(std::string(gone).append(report(4, 3))));
    CHECK_FALSE(accepted(std::string(gone).append(back).append(report(4, 1))));
    CHECK(accepted(std::string(gone).append(back).append(report(4, 3))));
  }
}

TEST_CASE("P6: reports and sounds are not sight, and start no search") {
  const Played played = play(scene(standing("a", "[5, 0, 5]"), "{t: 1, shot: a}, " + report(2, 2)),
                             {kBlind, "behaviour.on_sound=approach", "behaviour.on_report=approach"});
  CHECK(choices(played) == Lines{"63 heard a", "120 reported a", "480 none"});
  CHECK(played.number("searches") == 0);
  CHECK(played.name("outcome") == "unnoticed");
}

TEST_CASE("P6: a report does not shorten the reaction to a sighting") {
  const Played played = play(scene(standing("a", "[0, 0, -10]"), report(1, 1, "a", "[0, 0, -10]")));
  // Turning from 1 s at 360 degrees a second, it needs 75 of them: it has 72 at the sample of 1.2 s.
  CHECK(played.number("first_sight_s") == 1.35);
  CHECK(played.number("detection_s") == 1.6);
}

TEST_CASE("P7: visible beats remembered, reported and heard, in that order, even during the hold") {
  const std::string players = standing("noisy", "[0, -5, 1]") + ", " + standing("told", "[0, -5, 2]") + ", " +
                              vanishing(0) + ", " + standing("late", "[0, 0, 19]");
  const std::string events =
      "{t: 0, shot: noisy}, " + report(0.1, 0.1, "told", "[0, 0, 8]") + ", {t: 0.3, spawn: late}";
  Lines made = choices(play(scene(players, events), {kAllRound}));
  made.resize(4);
  CHECK(made == Lines{"0 heard noisy", "6 reported told", "15 remembered a", "33 visible late"});
}

TEST_CASE("P7: between equals the nearest wins") {
  CHECK(choices(play(scene(standing("a", "[0, 0, 9]") + ", " + standing("b", "[0, 0, 8]")))) == Lines{"15 visible b"});
  CHECK(choices(play(scene(standing("a", "[0, 0, 8]") + ", " + standing("b", "[0, 0, 9]")))) == Lines{"15 visible a"});
}

TEST_CASE("P7: an equal rival waits for target_hold_s, unless the target becomes invalid") {
  const std::string players = standing("a", "[0, 0, 9]") + ", " + standing("b", "[0, 0, 4]");
  const std::string rival = "{t: 0.3, spawn: b}";
  CHECK(choices(play(scene(players, rival))) == Lines{"15 visible a", "105 visible b"});
  CHECK(choices(play(scene(players, rival), {"perception.target_hold_s=0"})) == Lines{"15 visible a", "33 visible b"});
  CHECK(choices(play(scene(players, rival + ", {t: 1, despawn: a}"))) == Lines{"15 visible a", "60 visible b"});
}

TEST_CASE("P7: a memory whose search has ended ranks below a sound") {
  // The search runs from 0.75 s to its deadline at 0.6 + 0.3 s. The sound is fresh until 6 s, the memory until 6.6 s.
  const std::string players = vanishing(0.6) + ", " + standing("noisy", "[0, -5, 1]");
  CHECK(choices(play(scene(players, "{t: 0, shot: noisy}"), {"search.max_time_s=0.3"})) ==
        Lines{"0 heard noisy", "15 visible a", "45 remembered a", "54 heard noisy", "360 searched a", "396 none"});
}

TEST_CASE("P8: a patrol walks at speed_mps, waits, turns toward its way and goes round again") {
  const Played played =
      play(scene(standing("a", "[0, 0, 500]"), "", "patrol: [{at: [0, 0, 0], wait_s: 1}, {at: [8, 0, 0], wait_s: 2}]"),
           {"body.speed_mps=2"});
  for (const auto& [t, x] : {std::pair{1, 0.0}, {2, 2}, {5, 8}, {7, 8}, {8, 6}, {12, 0}, {13, 2}}) {
    CAPTURE(t);
    CHECK(near(played.position("guard", t), {x, 0, 0}));
  }
  CHECK(played.yaw("guard", 2) == 90);
  CHECK(played.yaw("guard", 8) == -90);
}

TEST_CASE("P8: a watcher stands and turns the short way at turn_rate_dps") {
  const Played played = play(scene(standing("a", "[-5, 0, -5]"), "", "yaw_deg: 170"), {"body.turn_rate_dps=20"});
  CHECK(played.yaw("guard", 1.25) == Approx(-170));
  CHECK(played.yaw("guard", 20) == Approx(-135));
  CHECK(played.position("guard", 20) == Vec3{});
}

TEST_CASE("P8: a watcher leaves off its patrol") {
  const Played played = play(scene(standing("a", "[0, 0, 10]"), "", "patrol: [{at: [8, 0, 0]}, {at: [0, 0, 0]}]"));
  CHECK(near(played.position("guard", 20), {0.25 * 3.5, 0, 0}));
}

TEST_CASE("P8: a chaser runs up to the player") {
  const Played played = play(scene(standing("a", "[0, 0, 10]")), {"behaviour.on_sight=chase"});
  // The sample at 0.3 s finds the player where it was, and so changes nothing.
  CHECK(near(played.position("guard", 1.25), {0, 0, 3.5}));
  CHECK(near(played.position("guard", 20), {0, 0, 9}));
}

TEST_CASE("P8: a sound or a report is ignored, faced or approached") {
  // Both place the player at x = 6, z = 6, and are fresh until 6 s.
  const auto [key, event] = GENERATE(table<std::string, std::string>(
      {{"behaviour.on_sound=", "{t: 0, shot: a}"}, {"behaviour.on_report=", report(0, 0, "a", "[6, 0, 6]")}}));
  CAPTURE(key);
  const std::string scenario = scene(standing("a", "[11, 0, 1]"), event);
  const Played ignoring = play(scenario, {kBlind, key + "ignore"});
  CHECK(ignoring.yaw("guard", 5) == 0);
  CHECK(ignoring.position("guard", 5) == Vec3{});
  const Played facing = play(scenario, {kBlind, key + "face"});
  CHECK(facing.yaw("guard", 5) == Approx(45));
  CHECK(facing.position("guard", 5) == Vec3{});
  CHECK(facing.yaw("guard", 7) == 0);
  const Played approaching = play(scenario, {kBlind, key + "approach"});
  CHECK(near(approaching.position("guard", 5), {6, 0, 6}));
  CHECK(approaching.position("guard", 20) == Vec3{});
}

TEST_CASE("P8: from the stop of a search the enemy returns to its post and yaw, or stays") {
  const std::string scenario = floor_with("{min: [3, 0, 9], max: [12, 3, 9.5]}") + R"(
enemies: [{id: guard, at: [0, 0, 0], yaw_deg: 10}]
players: [{path: [{at: [-2, 0, 12]}, {at: [5, 0, 12], t: 1.4}, {at: [500, 0, 1200], t: 1.41}]}]
)";
  const Played returning = play(scenario, {"perception.retention_s=20"});
  const double stop_s = returning.seconds(returning.search().end);
  CHECK(returning.times("walk").at(0) == Approx(stop_s).margin(0.017));
  CHECK(returning.position("guard", 30) == Vec3{});
  CHECK(returning.yaw("guard", 30) == 10);
  const Played staying = play(scenario, {"perception.retention_s=20", "behaviour.after_search=stay"});
  CHECK(length(staying.position("guard", stop_s)) > 1);
  CHECK(staying.position("guard", 30) == staying.position("guard", stop_s));
}

TEST_CASE("X5: a despawn voids every kind of evidence on its tick") {
  const std::string gone = "{t: 1, despawn: a}";
  const Played searching = play(scene(vanishing(0.6), gone));
  CHECK(searching.search().stop_reason == StopReason::InvalidTarget);
  CHECK(choices(searching).back() == "60 none");
  const std::string player = standing("a", "[5, 0, 5]");
  const Played watching = play(scene(player, gone));
  CHECK(choices(watching) == Lines{"15 visible a", "60 none"});
  CHECK(watching.number("searches") == 0);
  CHECK(choices(play(scene(player, "{t: 0, shot: a}, " + gone), {kBlind})) == Lines{"0 heard a", "60 none"});
  CHECK(choices(play(scene(player, report(0, 0) + ", " + gone), {kBlind})) == Lines{"0 reported a", "60 none"});
}

TEST_CASE("X5: a respawn is a new target, which inherits neither detection nor a sound on its way") {
  const Played played =
      play(scene(standing("a", "[0, 0, 5]"), "{t: 0.95, shot: a}, {t: 1, despawn: a}, {t: 1, spawn: a}"));
  CHECK(played.times("detected") == Times{0.25, 1.3});
  CHECK(played.events("heard").empty());
}

TEST_CASE("X5: an enemy's own despawn ends its search, and it respawns at its post knowing nothing") {
  const Played played = play(scene(vanishing(0.6, 100, "[10, 0, 10]") + ", " + standing("noisy", "[0, -5, 1]"),
                                   "{t: 1, despawn: guard}, {t: 1.5, shot: noisy}, {t: 2, spawn: guard}"));
  CHECK(played.search().stop_reason == StopReason::InvalidTarget);
  CHECK(played.seconds(played.search().end) == 1);
  CHECK(played.number("searches") == 1);
  CHECK(played.events("heard").empty());
  CHECK(played.position("guard", 2) == Vec3{});
  CHECK(played.yaw("guard", 2) == 0);
}

TEST_CASE("X5: a respawned enemy does not hold its former target") {
  const Played played = play(scene(standing("a", "[0, 0, 9]") + ", " + standing("b", "[0, 0, 4]"),
                                   "{t: 0.3, spawn: b}, {t: 0.5, despawn: guard}, {t: 0.6, spawn: guard}"),
                             {"perception.reaction_s=0"});
  CHECK(choices(played) == Lines{"0 visible a", "30 none", "36 visible b"});
}

}  // namespace lastseen::test
