#include <catch2/catch.hpp>

#include "search/scenes.h"

namespace lastseen::test {
namespace {

const std::string kWalker = floor_with() + R"(duration_s: 6
enemies: [{id: guard, at: [0, 0, 0], yaw_deg: 90, set: {body.speed_mps: 2}, patrol: [{at: [0, 0, 15], wait_s: 99}]}]
)";

/// A wall along z = 5 with a gate at x = 0 and a side door at x = 10.
std::string two_doors(bool side_open) {
  return std::string(R"(level:
  boxes: [{min: [-14, -1, -6], max: [14, 0, 18]}, {min: [-14, 0, 5], max: [-1, 3, 5.3]},
          {min: [1, 0, 5], max: [9, 3, 5.3]}, {min: [11, 0, 5], max: [14, 3, 5.3]}]
  doors: [{id: gate, min: [-1, 0, 5.1], max: [1, 3, 5.2]}, {id: side, min: [9, 0, 5.1], max: [11, 3, 5.2], open: )") +
         (side_open ? "true" : "false") + "}]\n";
}

/// With 3 m of sight after the first second, the guard must go through a door to check its one guess.
std::string search_past_doors(bool side_open, const std::string& events) {
  return two_doors(side_open) + player_who(kStands) + R"(
enemies: [{id: guard, at: [0, 0, 0], preset: persistent, set: {search.max_predictions: 1}}]
events: [{t: 0.7, modifier: {factor: 0.1}}, )" +
         events + "]\n";
}

}  // namespace

TEST_CASE("X1: root stops walking, stun also turning, and slows multiply") {
  const auto with = [](const std::string& events) { return play(kWalker + "events: [" + events + "]\n"); };
  CHECK(near(with("").position("guard", 6), {0, 0, 12}));
  const Played rooted = with("{t: 0, root: {enemy: guard, for_s: 1}}");
  CHECK(near(rooted.position("guard", 1), {0, 0, 0}));
  CHECK(rooted.yaw("guard", 1) == 0);
  CHECK(near(rooted.position("guard", 6), {0, 0, 10}));
  const Played stunned = with("{t: 0, stun: {enemy: guard, for_s: 1}}");
  CHECK(stunned.yaw("guard", 1) == 90);
  CHECK(near(stunned.position("guard", 6), {0, 0, 10}));
  // A second each at 2, 1, 0.5, 1, 2 and 2 m/s.
  const Played slowed =
      with("{t: 1, slow: {enemy: guard, factor: 0.5, for_s: 2}}, {t: 2, slow: {enemy: guard, factor: 0.5, for_s: 2}}");
  CHECK(near(slowed.position("guard", 6), {0, 0, 8.5}));
}

TEST_CASE("X1: an interruption starts the dwell again, and extends no clock") {
  const std::string kind = GENERATE("root", "stun");
  const auto held_for = [&](const std::string& seconds) {
    return play(open_floor() + "events: [{t: 1.2, " + kind + ": {enemy: guard, for_s: " + seconds + "}}]\n");
  };
  // Free at 1.3 s; the dwell ends at 1.75 s, and the next sample is at 1.8 s.
  CHECK(held_for("0.1").times("inspected") == std::vector{1.8});
  const Played long_held = held_for("9");
  CHECK(long_held.search().inspections == 0);
  CHECK(long_held.seconds(long_held.search().end) == 6.6);
}

TEST_CASE("X3: a door blocks sight while it is shut, and each run starts with the level's own doors") {
  const std::string scene = two_doors(true) + kGuard + player_who("{at: [0, 0, 10]}");
  const std::string events =
      "events: [{t: 1, door: {id: gate, open: false}}, {t: 1.3, door: {id: gate, open: true}}, "
      "{t: 30, door: {id: gate, open: false}}]\nduration_s: 30\n";
  for (int repeat = 0; repeat < 2; ++repeat) {
    const Played played = play(scene + events, {"body.speed_mps=0"});
    CHECK(played.times("seen") == std::vector{0.0, 1.35});
    CHECK(played.times("lost") == std::vector{1.05, 30.0});
  }
}

TEST_CASE("X3: routes go round a shut door, and a double door needs only one half") {
  const std::shared_ptr<World> world = world_of(two_doors(true));
  const auto route_m = [](World& in, Vec3 from, Vec3 to) {
    Route route;
    return in.route_for(kWalkingEnemy, in.ground_at(from).value(), in.ground_at(to).value(), route) == Answer::Yes
               ? route.length_m
               : -1;
  };
  CHECK(route_m(*world, {0, 0, 0}, {0, 0, 10}) == Approx(10));
  world->doors().set(0, false);
  // To the side door's jamb, 0.4 m clear of it, and back: 10.5 + 1.1 + 10.3.
  CHECK(route_m(*world, {0, 0, 0}, {0, 0, 10}) == Approx(21.9).margin(0.4));
  CHECK(world->project({0, 0, 5.05}, 1).value().at.z < 5);
  CHECK(world->project({0, 0, 5.25}, 1).value().at.z > 5.3);
  CHECK(route_m(*world_of(two_doors(true)), {0, 0, 0}, {0, 0, 10}) == Approx(10));
  world->doors().set(1, false);
  CHECK(route_m(*world, {0, 0, 0}, {0, 0, 10}) == -1);

  const std::shared_ptr<World> halves = world_of(R"(level:
  boxes: [{min: [-2, -1, -6], max: [2, 0, 6]}]
  doors: [{id: left, min: [-2, 0, 0], max: [0, 3, 0.1]}, {id: right, min: [0, 0, 0], max: [2, 3, 0.1]}])");
  halves->doors().set(0, false);
  halves->doors().set(1, false);
  CHECK(route_m(*halves, {0, 0, -4}, {0, 0, 4}) == -1);
  halves->doors().set(1, true);
  // Round the shut half's edge, 0.45 m clear of it.
  CHECK(route_m(*halves, {0, 0, -4}, {0, 0, 4}) == Approx(8.06).margin(0.03));
}

TEST_CASE("X3: a walk takes a new route, which may spend the travel") {
  const std::string scene = search_past_doors(true, "{t: 1.2, door: {id: gate, open: false}}");
  const Played played = play(scene);
  CHECK(played.search().attempts == 1);
  CHECK(played.search().checked_count() == 1);
  CHECK(played.search().travel_m > 18);
  const Played tired = play(scene, {"search.max_travel_m=12"});
  CHECK(tired.search().stop_reason == StopReason::TravelLimit);
  CHECK(tired.search().travel_m == Approx(12));
}

TEST_CASE("X3: a failed walk is tried again only after the delay and a change of geometry") {
  // Plans on a budget of one probe a tick last long enough for the gate to open again within one.
  const std::string scene = search_past_doors(false,
                                              "{t: 1.5, door: {id: gate, open: false}}, "
                                              "{t: 1.52, door: {id: gate, open: true}}") +
                            "budgets: {visibility_probes: 1}\n";
  const auto viewpoints = [&](const std::string& retry_s) {
    const Played played = play(scene, {"search.blocked_retry_s=" + retry_s});
    REQUIRE(played.times("walk_failed") == std::vector{1.5});
    const std::vector<TraceEvent> chosen = played.events("viewpoint");
    REQUIRE(chosen.size() >= 2);
    return std::pair(field<Vec3>(chosen[0], "at"), field<Vec3>(chosen[1], "at"));
  };
  const auto [first, retried] = viewpoints("0");
  CHECK(near(first, retried));
  CHECK_FALSE(near(viewpoints("1").second, first, 0.5));

  const Played shut =
      play(search_past_doors(false, "{t: 1.5, door: {id: gate, open: false}}"), {"search.blocked_retry_s=0"});
  CHECK(shut.search().attempts == 1);
  CHECK(shut.search().stop_reason == StopReason::NoUsefulViewpoint);
}

TEST_CASE("X3: a door that shuts during the probes voids them") {
  // One probe a tick: the three guesses on the axis are probed on three ticks in a row.
  const std::string scene = two_doors(false) + kGuard + player_who(kStands) + "budgets: {visibility_probes: 1}\n";
  const std::vector<std::string> settings{"search.viewpoint_candidates=1", "search.cover_rays=0",
                                          "search.max_predictions=2"};
  const Played undisturbed = play(scene, settings);
  REQUIRE(undisturbed.search().checked_count() == 2);
  const std::string last_probe_s = std::to_string(undisturbed.times("inspected").at(0));
  CHECK(play(scene + "events: [{t: " + last_probe_s + ", door: {id: gate, open: false}}]\n", settings)
            .search()
            .checked_count() == 0);
}

TEST_CASE("X3: a sentry who is shut out goes home once the door opens") {
  const Played played = play(two_doors(false) + kGuard + R"(duration_s: 20
events: [{t: 0, assign: {enemy: guard, min: [-1, 0, 9], max: [1, 1, 11], for_s: 6}},
         {t: 5, door: {id: gate, open: false}}, {t: 10, door: {id: gate, open: true}}])");
  CHECK(near(played.position("guard", 9.9), {0, 0, 10}));
  CHECK(near(played.position("guard", 20), {0, 0, 0}));
}

TEST_CASE("X6: enemies with no evidence go to their region, each to a place of its own") {
  const std::string squad = floor_with() + R"(duration_s: 10
enemies: [{id: a, at: [0, 0, 0]}, {id: b, at: [2, 0, 0]}]
events: [{t: 1, assign: {enemy: a, min: [6, 0, 6], max: [12, 2, 12]}},
         {t: 1, assign: {enemy: b, min: [6, 0, 6], max: [12, 2, 12]}}]
)";
  const Played played = play(squad);
  CHECK(near(played.position("a", 10), {9, 0, 9}));
  CHECK(distance(played.position("b", 10), {9, 0, 9}) == Approx(1.5));
  CHECK(near(play(squad + player_who("{at: [0, 0, 10]}")).position("a", 10), {0, 0, 0}));
}

TEST_CASE("X7: the plain guard walks to where the velocity leads, looks three ways and gives up") {
  const Played played = play(open_floor(), {"search.strategy=last_known"}, "persistent");
  REQUIRE(played.search().predictions.size() == 1);
  CHECK(near(played.search().predictions[0].at, {3.75, 0, 10}));
  CHECK(played.search().travel_m == Approx(std::sqrt(3.75 * 3.75 + 100)));
  std::vector<double> looks;
  for (const TraceEvent& look : played.events("viewpoint")) looks.push_back(field<Yaw>(look, "yaw_deg").degrees);
  CHECK_THAT(looks, Catch::Matchers::Approx(std::vector{90.0, -150.0, -30.0}));
  CHECK(played.search().inspections == 3);
  CHECK(played.search().stop_reason == StopReason::NoUsefulViewpoint);
  // Weak's 9 m of travel end before the 10.7 m walk does.
  CHECK(play(open_floor(), {"search.strategy=last_known"}, "weak").search().stop_reason == StopReason::TravelLimit);
  // Past the floor's edge at x = 20, it steps back a quarter of the 25 m.
  const Played far = play(open_floor(), {"search.strategy=last_known", "search.extrapolation_s=5"});
  CHECK(near(far.search().predictions.at(0).at, {18.75, 0, 10}));
}

TEST_CASE("Eight enemies on budgets of 1 are all served, and no two claim one place") {
  std::string scene = floor_with() + player_who(kRuns) + "budgets: {path_queries: 1, visibility_probes: 1}\nenemies:\n";
  for (int index = 0; index < 8; ++index) scene += "  - {at: [" + std::to_string(index * 0.1) + ", 0, 0]}\n";
  const std::string strategy = GENERATE("viewpoints", "last_known");
  const Played played = play(scene + "duration_s: 61\n", {"search.strategy=" + strategy, "perception.retention_s=60",
                                                          "search.max_time_s=60", "search.dwell_s=30"});
  // A request joins a queue of at most eight, and one is served on each tick.
  CHECK(played.number("budget_wait_s").value() <= round_for_output(8.0 / 60));
  CHECK(played.number("budget_wait_s").value() >= round_for_output(7.0 / 60));
  std::vector<Vec3> claimed;
  const Tick first_release = played.events("inspected").at(0).tick;
  for (const TraceEvent& viewpoint : played.events("viewpoint")) {
    if (viewpoint.tick >= first_release) break;
    const Vec3 at = field<Vec3>(viewpoint, "at");
    for (const Vec3& other : claimed) CHECK(distance(other, at) > 1);
    claimed.push_back(at);
  }
  CHECK(claimed.size() == 8);
}

TEST_CASE("An unknown actor, door or team, or a modifier above 1, is a mistake that names its place") {
  const auto [more, message] = GENERATE(table<std::string, std::string>({
      {"events: [{t: 1, stun: {enemy: gaurd, for_s: 1}}]", "6:31: unknown enemy 'gaurd'"},
      {"events: [{t: 1, damage: {enemy: guard, by: x}}]", "6:44: unknown actor 'x'"},
      {"events: [{t: 1, door: {id: gat, open: no}}]", "6:28: unknown door 'gat'"},
      {"events: [{t: 1, modifier: {factor: 1.5}}]", "6:36: factor must be a number from 0 to 1"},
      {"teams: {enemies: [thiefs]}", "6:19: no actor is in the team 'thiefs'"},
  }));
  CHECK_THAT(mistakes_in(two_doors(true) + kGuard + more), Catch::Contains("test.yaml:" + message));
}

}  // namespace lastseen::test
