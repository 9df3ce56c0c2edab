#include <catch2/catch.hpp>

#include "support/play.h"
#include "support/wall_with_door.h"

namespace lastseen::test {
namespace {

/// With an open door it is within 0.05 m of its goal after 19.95 m at 5 m/s.
const std::string kThroughDoor =
    "players: [{id: thief, at: [0, 0, -10], goal: [0, 0, 10], goal_radius_m: 0.05, style: ";
constexpr double kOpenWayS = 3.99;

std::string bare_floor(const std::string& more) {
  return "level:\n  boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}]\n  " + more + '\n';
}

}  // namespace

TEST_CASE("A player of any style opens a door, which takes its open_s") {
  const std::string style = GENERATE("rush", "careful", "ghost");
  CAPTURE(style);
  const auto arrival_s = [&](const std::string& keys) {
    return play(wall_with_door(keys) + kIdleGuard + kThroughDoor + style + "}]").number("arrival_s");
  };
  if (style != "careful") CHECK(*arrival_s("open: true") == Approx(kOpenWayS).margin(0.03));
  CHECK(*arrival_s("open: false, opened_by: players, open_s: 2") == Approx(*arrival_s("open: true") + 2).margin(0.15));
  CHECK_FALSE(arrival_s("open: false, opened_by: enemies"));
}

TEST_CASE("A path is held up at a door for as long as it has not waited there") {
  const auto played = [](const std::string& middle,
                         const std::string& goal = ", goal: [0, 0, 10], goal_radius_m: 0.05") {
    return play(wall_with_door("open: false, opened_by: all, open_s: 2") + kIdleGuard +
                "players: [{path: [{at: [0, 0, -10]}, " + middle + ", {at: [0, 0, 10], speed_mps: 5}]" + goal + "}]");
  };
  CHECK(*played("{at: [0, 0, -1], t: 1.8}").number("arrival_s") == Approx(kOpenWayS + 2).margin(0.04));
  CHECK(*played("{at: [0, 0, -1], t: 1.8, wait_s: 1.5}").number("arrival_s") == Approx(kOpenWayS + 2).margin(0.04));
  CHECK(*played("{at: [0, 0, -1], t: 1.8, wait_s: 3}").number("arrival_s") == Approx(kOpenWayS + 3).margin(0.04));
  CHECK(*played("{at: [0, 0, -5], t: 1, wait_s: 3}").number("arrival_s") == Approx(kOpenWayS + 5).margin(0.04));
  // Nothing stops one without goals.
  CHECK(played("{at: [0, 0, -1], t: 1.8}", "").times("door").at(0) == Approx(2).margin(0.02));
}

TEST_CASE("A door that a player holds open can be seen through, and its sound is heard") {
  const auto played = [](double holds_s) {
    return play(wall_with_door("open: false, opened_by: players, open_s: 0, closes_after_s: 1, loudness: 0.5") +
                    fmt::format("duration_s: 9\nenemies: [{{at: [0, 0, 10], yaw_deg: 180}}]\nplayers:\n"
                                "  - {{id: holder, noticeability: 0, path: [{{at: [0.8, 0, -1]}}, {{at: [0.8, 0, 0.1], "
                                "t: 1.1, wait_s: {}}}, {{at: [0.8, 0, 1.1], t: {}}}]}}\n"
                                "  - {{id: other, start_s: 4, at: [0, 0, -5]}}",
                                holds_s, holds_s + 2.1),
                {"perception.hearing_from=source", "awareness.enabled=true"});
  };
  const auto sees_other = [](const Played& run) {
    return std::ranges::any_of(run.events("seen"),
                               [](const TraceEvent& each) { return field<Actor>(each, "target") == player_actor(1); });
  };
  CHECK(sees_other(played(5)));
  CHECK(played(5).times("door").at(1) == Approx(1.1 + 5 + 0.3).margin(0.1));
  CHECK_FALSE(sees_other(played(0)));
  CHECK(played(0).times("door").at(1) == Approx(2).margin(0.03));
  CHECK(played(0).times("noise").at(0) == Approx(1).margin(0.02));
}

TEST_CASE("A goal takes its wait_s without a break, and then acts") {
  const auto reached_s = [](const std::string& path) {
    const Played run = play(wall_with_door("open: false") + kIdleGuard +
                            "players: [{goals: [{at: [0, 0, -5], wait_s: 3, then: [{unlock: door}]}, [9, 0, -9]], "
                            "path: [{at: [0, 0, -10]}, " +
                            path + "]}]");
    CHECK(run.times("unlock") == run.times("reached_goal"));
    return run.times("reached_goal").at(0);
  };
  // It comes within 1 m at 4 s.
  CHECK(reached_s("{at: [0, 0, -5], t: 5}") == Approx(7).margin(0.02));
  CHECK(reached_s("{at: [0, 0, -5], t: 5}, {at: [0, 0, -7], t: 7}, {at: [0, 0, -5], t: 9}") == Approx(11).margin(0.02));
}

TEST_CASE("A player of any style fetches the key before it opens the door") {
  const std::string style = GENERATE("rush", "careful", "ghost");
  const Played run = play(wall_with_door("open: false") + kIdleGuard +
                          "players: [{at: [0, 0, -10], goal_radius_m: 0.05, style: " + style +
                          ", goals: [{at: [0, 0, -15], wait_s: 2, then: [{unlock: door}]}, [0, 0, 10]]}]");
  CAPTURE(style);
  // 30 m, 2 s at the key and 1 s at the door. A careful player keeps to the wall.
  CHECK(*run.number("arrival_s") >= 8.98);
  CHECK(*run.number("arrival_s") < (style == "careful" ? 10 : 9.15));
}

TEST_CASE("A goal can put out a light, switch off a camera, or call in a guard") {
  const auto played = [](const std::string& action) {
    return play(
        bare_floor("areas: [{name: hall, min: [-20, 0, 0], max: [20, 2, 20], visibility: 1}]") +
        "duration_s: 9\nenemies: [{id: guard, at: [0, 0, -2], set: {perception: {fov_deg: 90, sight_range_m: 20}}}]\n"
        "players: [{goals: [{at: [15, 0, 0], then: [" +
        action +
        "]}, [-15, 0, 8]], path: [{at: [17, 0, 0]}, {at: [15, 0, 0], t: 1}, {at: [15, 0, 8], t: 2}, {at: [-15, 0, 8], "
        "t: 8}]}]");
  };
  // It passes 10 m from the guard.
  CHECK(played("{area: {name: hall, visibility: 0.55}}").name("fate") == "arrived");
  CHECK(played("{area: {name: hall, visibility: 0.45}}").name("fate") == "ghosted");
  CHECK(played("{modifier: {enemy: guard, factor: 0}}").name("fate") == "ghosted");
  CHECK(played("{spawn: guard}").times("spawned", "guard").at(0) == Approx(0.5).margin(0.02));
}

TEST_CASE("An event repeats at every_s, without drift") {
  const Played run = play(wall_with_door("open: false") + kIdleGuard +
                          "duration_s: 100\ntick_hz: 10\n"
                          "events: [{t: 1, every_s: 3.33, door: {id: door, open: true}}, {t: 2, every_s: 50, door: "
                          "{id: door, open: false}}]");
  const std::vector<double> times = run.times("door");
  REQUIRE(times.size() == 30 + 2);
  CHECK(times[2] == 4.4);
  CHECK(times.back() == 97.6);
}

TEST_CASE("A blinking laser sees only while it is on") {
  const Played run =
      play(bare_floor("") +
           "duration_s: 25\nenemies: [{id: laser, camera: true, at: [0, 1, 0], set: {perception.interval_s: 0.1}}]\n"
           "players: [{at: [0, 0, 5]}]\nevents: [{t: 4, every_s: 10, modifier: {enemy: laser, factor: 0, for_s: 3}}]");
  CHECK(run.times("lost") == std::vector<double>{4, 14, 24});
  CHECK(run.times("seen") == std::vector<double>{0, 7, 17});
}

TEST_CASE("A mover hides what is behind it as it passes, and makes no guard plan again") {
  const auto played = [](const std::string& when, const std::string& duty = "") {
    return play(bare_floor("movers: [{id: cart, min: [-7, 0, 5], max: [-5, 3, 6], when: " + when +
                           ", path: [{offset: [0, 0, 0], wait_s: 2}, {offset: [12, 0, 0], speed_mps: 2}]}]") +
                "duration_s: 20\nenemies: [{at: [0, 0, 0], set: {perception.interval_s: 0.05}" + duty +
                "}]\nplayers: [{at: [0, 0, 10]}]");
  };
  // It covers x = 0 from 5 to 7 m along its way, which it starts at 2 s. It is back at 14 s.
  const auto are_about = [](const std::vector<double>& times) { return Catch::Approx(times).margin(0.06); };
  CHECK_THAT(played("always").times("lost"), are_about({4.5, 10.5, 18.5}));
  CHECK_THAT(played("always").times("seen"), are_about({0, 5.5, 11.5, 19.5}));
  CHECK(played("calm").times("lost").empty());
  const Played patrol = played("always", ", modifiers: [{factor: 0}], patrol: [{at: [0, 0, 8], wait_s: 99}]");
  CHECK(patrol.events("walk").size() == 1);
}

TEST_CASE("Players with goals wait for a mover that is in their way") {
  // A train 30 m long leaves the way along x = 0 at 5 s, and frees a body of 0.35 m at 5.2 s.
  const std::string level =
      "level:\n  boxes: [{min: [-1, -1, -20], max: [1, 0, 20]}, {min: [18, -1, 18], max: [20, 0, 20]}]\n"
      "  movers: [{id: train, min: [-10, 0, 0], max: [20, 3, 2], path: [{offset: [0, 0, 0]}, {offset: [40, 0, 0], "
      "speed_mps: 2}]}]\n" +
      kIdleGuard;
  const Played scripted = play(
      level + "players: [{goal: [0, 0, 10], goal_radius_m: 0.05, path: [{at: [0, 0, -10]}, {at: [0, 0, 10], t: 4}]}]");
  CHECK(*scripted.number("arrival_s") == Approx(5.18 + 10.3 / 5).margin(0.12));
  for (const std::string style : {"rush", "careful", "ghost"})
    CHECK(*play(level + kThroughDoor + style + "}]").number("arrival_s") == Approx(7.3).margin(0.45));
}

TEST_CASE("A throw sounds where it lands, if the player has one left and can see the spot") {
  const Played run =
      play(wall_with_door("open: false") +
           "enemies: [{id: guard, at: [0, 0, 10], set: {perception.hearing_cell_m: 1}}]\n"
           "players: [{id: thief, at: [0, 0, -10], throws: {count: 1, range_m: 15}}]\nevents:\n"
           "  - {t: 1, throw: {by: thief, at: [15.1, 0, -10]}}\n  - {t: 2, throw: {by: thief, at: [0, 0, 2]}}\n"
           "  - {t: 3, throw: {by: thief, at: [10.2, 0, -2.2]}}\n  - {t: 4, throw: {by: thief, at: [5, 0, -5]}}");
  CHECK(mapped(run.events("throw_failed"), [](const TraceEvent& each) {
          return field<std::string_view>(each, "reason");
        }) == std::vector<std::string_view>{"out_of_range", "out_of_sight", "none_left"});
  REQUIRE(run.times("heard") == std::vector{3.0});
  CHECK(near(run.events("heard").front().as<event::Heard>()->centre, {10.5, 0.5, -2.5}));
}

TEST_CASE("Mistakes in a level that changes are named") {
  const auto with = [](const std::string& rest, const std::string& level = "") {
    return mistakes_in(wall_with_door("open: false", level) + kIdleGuard + rest);
  };
  using Catch::Contains;
  CHECK_THAT(with("players: [{at: [0, 0, -9], goals: [{at: [0, 0, 9], then: [{unlock: door}]}, [0, 0, -9]]}]"),
             Contains("test.yaml:6:") &&
                 Contains("the goal at [0, 0, 9] lies behind the door 'door', which only this very goal opens"));
  CHECK_THAT(with("players: [{at: [0, 0, -9], goals: [[0, 0, 9], {at: [5, 0, -9], then: [{unlock: door}]}]}]"),
             Contains("which only the later goal at [5, 0, -9] opens"));
  CHECK_THAT(with("players: [{at: [0, 0, -9], goal: {at: [5, 0, -9], then: [{unlock: dor}]}}]"),
             Contains("unknown door 'dor'; did you mean 'door'?"));
  CHECK_THAT(with("players: [{at: [0, 0, -9], goal: {at: [5, 0, -9], then: [{t: 1, unlock: door}]}}]"),
             Contains("unknown key 't'"));
  CHECK_THAT(with("events: [{t: 0, area: {name: hall, visibility: 0}}]"),
             Contains("unknown area 'hall'; the level has no areas"));
  CHECK_THAT(with("events: [{t: 0, every_s: 0.001, shot: guard}]"), Contains("every_s must be a number from 0.05"));
  CHECK_THAT(with("duration_s: 80000\nevents: [{t: 0, every_s: 0.05, shot: guard}]"),
             Contains("repeat more than the limit of 1,000,000 times"));
  CHECK_THAT(with("events: [{t: 0, every_s: 1, modifier: {factor: 0.5}}]"),
             Contains("each repeat would add to the ones before"));
  CHECK_THAT(with("players: [{id: p, at: [0, 0, -9]}]\nevents: [{t: 0, throw: {by: p, at: [0, 0, -5]}}]"),
             Contains("'p' has nothing to throw"));
  CHECK_THAT(with("",
                  "  movers: [{id: m, min: [0, 0, 5], max: [1, 1, 6], path: [{offset: [0, 0, 0]}, {offset: [1, 0, 0], "
                  "speed_mps: 900}]}]"),
             Contains("lower speed_mps"));
}

}  // namespace lastseen::test
