#include <catch2/catch.hpp>

#include "search/scenes.h"
#include "study/suite/rates.h"

namespace lastseen::test {
namespace {

const std::vector<std::string> kCatcher{"behaviour.on_sight=chase", "body.chase_speed_mps=6",
                                        "behaviour.catch_range_m=0.5"};

/// Between two traced poses.
double speed_between(const Played& played, double from_s, double to_s) {
  const std::vector<TraceEvent> poses = played.events("pose", "guard");
  const auto pose_at = [&](double t) {
    return *std::ranges::find_if(poses, [&](const auto& pose) { return played.seconds(pose.tick) >= t; });
  };
  const TraceEvent first = pose_at(from_s);
  const TraceEvent second = pose_at(to_s);
  return distance(field<Vec3>(first, "at"), field<Vec3>(second, "at")) /
         played.result.clock.seconds(second.tick - first.tick);
}

}  // namespace

TEST_CASE("Each state has its own speed, and going back is patrolling") {
  const std::vector<std::string> speeds{"body.patrol_speed_mps=1",    "body.search_speed_mps=2",
                                        "body.chase_speed_mps=5",     "body.investigate_speed_mps=3",
                                        "behaviour.on_sight=chase",   "search.strategy=last_known",
                                        "behaviour.on_sound=approach"};
  // It chases from 0.25 to 0.75 s, and searches from then until 6.6 s.
  const Played lost = play(floor_with() + kGuard + player_who(kStands), speeds);
  CHECK(speed_between(lost, 0.3, 0.6) == Approx(5));
  CHECK(speed_between(lost, 1, 3) == Approx(2));
  CHECK(speed_between(lost, 8, 10) == Approx(1));
  const std::string heard =
      floor_with() + kGuard + player_who("{at: [0, -100, 0]}") + "events: [{t: 0, noise: {by: player, at: [7, 0, 7]}}]";
  CHECK(speed_between(play(heard, speeds), 0.5, 2) == Approx(3));
  CHECK(speed_between(play(heard, {"body.investigate_speed_mps=1.5", "behaviour.on_sound=investigate"}), 0.5, 2) ==
        Approx(1.5));
  CHECK(speed_between(play(heard, {"body.speed_mps=2.5", "behaviour.on_sound=approach"}), 0.5, 2) == Approx(2.5));
}

TEST_CASE("A search plans with its own speed") {
  // In 6 s at 0.1 m/s, no viewpoint is in reach.
  const std::string behind_wall = floor_with(kLowWall) + kGuard + player_who(kStands);
  CHECK(play(behind_wall, {"body.search_speed_mps=0.1"}).number("travel_m") == 0);
  CHECK(play(behind_wall, {"body.speed_mps=0.1", "body.search_speed_mps=3.5"}).number("travel_m") ==
        play(behind_wall).number("travel_m"));
  CHECK(play(behind_wall).number("travel_m") > 5);
}

TEST_CASE("A chase closes to the catch range, though the stop distance is longer, and the player leaves") {
  // From 0.25 s, 9 m at 6 m/s.
  const Played played = play(floor_with() + kGuard + player_who("{at: [0, 0, 9.5]}") +
                                 "events: [{t: 4, despawn: player}, {t: 5, spawn: player}, {t: 6, shot: player}]",
                             kCatcher);
  CHECK(played.number("caught_s") == 1.75);
  CHECK(played.name("fate") == "caught");
  CHECK(played.name("outcome") == "held");
  CHECK(played.number("in_sight_s") == 1.75);
  CHECK(played.events("shot").empty());
  CHECK(played.events("seen").size() == 1);
  CHECK(near(played.position("guard", 30), {}));
}

TEST_CASE("A runner is caught when the gap has closed, though each sighting is old by the next") {
  // At 0.25 s the gap is 2 + 1.25 m. It shrinks by 1 m/s, to 0.5 m at 3 s. The player covers 0.75 m between samples.
  const std::string runs = floor_with() + kGuard + player_who("{at: [0, 0, 2]}, {at: [0, 0, 19.5], t: 3.5}");
  CHECK(play(runs, kCatcher).number("caught_s") == 3);
  std::vector<std::string> too_slow = kCatcher;
  too_slow.emplace_back("body.chase_speed_mps=4.9");
  CHECK(play(runs + "duration_s: 3.5", too_slow).name("fate").empty());
}

TEST_CASE("How seldom the guard samples does not change when it catches a steady runner") {
  // At 0.25 s the gap is 2.875 m, and it shrinks by 0.5 m/s.
  const std::string sampling = GENERATE("interval_s=0", "interval_s=0.7", "interval_jitter_s=0.1");
  const Played played = play(
      floor_with() + "enemies: [{at: [0, 0, -19]}]\n" + player_who("{at: [0, 0, -17]}, {at: [0, 0, 18], t: 10}"),
      {"behaviour.on_sight=chase", "body.chase_speed_mps=4", "behaviour.catch_range_m=0.25", "perception." + sampling});
  CHECK(played.number("caught_s").value() == Approx(5.5).margin(0.02));
}

TEST_CASE("A chase goes to the foot of a crate that the player stands on, and catches them if that is near enough") {
  const std::string on_crate =
      floor_with("{min: [-3, 0, 9], max: [3, 0.7, 15]}") + kGuard + player_who("{at: [0, 0.7, 9.5]}");
  // The feet are 1.5 m apart when the guard is at z = 8.17.
  const Played played = play(on_crate, {"behaviour.on_sight=chase", "behaviour.catch_range_m=1.5"});
  CHECK(played.number("caught_s").value() == Approx(0.25 + 8.17 / 3.5).margin(0.03));
  CHECK(play(on_crate, {"behaviour.on_sight=chase", "behaviour.catch_range_m=1"}).name("fate").empty());
  CHECK(play(on_crate, {"behaviour.on_sight=chase"}).times("no_route") == std::vector<double>{0.25});
}

TEST_CASE("Nobody is caught undetected, through glass, from another storey, by a stunned guard or by a camera") {
  const std::vector<std::string> reach{"behaviour.catch_range_m=1.5"};
  const std::string near_player = player_who("{at: [0, 0, 1.2]}");
  CHECK(play(floor_with() + kGuard + near_player, reach).number("caught_s") == 0.25);
  CHECK(play(floor_with() + kGuard + near_player).name("fate").empty());
  CHECK(play(floor_with() + kGuard + player_who("{at: [0, 0, -1.2]}"), reach).name("fate").empty());
  const auto held_but_free = [&](const std::string& yaml) {
    const Played played = play(yaml, reach);
    return played.name("outcome") == "held" && played.name("fate").empty();
  };
  CHECK(
      held_but_free("level: {see_through: pane, boxes: [{min: [-9, -1, -9], max: [9, 0, 9]}, {name: pane, min: [-9, 0, "
                    "0.6], max: [9, 3, 0.7]}]}\n" +
                    kGuard + near_player));
  CHECK(held_but_free(floor_with() + kGuard + player_who("{at: [0, 1, 1.2]}")));
  CHECK(held_but_free(floor_with() + "enemies: [{camera: true, at: [0, 0.5, 0]}]\n" + near_player));
  CHECK(play(floor_with() + kGuard + near_player + "events: [{t: 0, stun: {enemy: guard, for_s: 2}}]", reach)
            .number("caught_s") == 2);
}

TEST_CASE("A player who dashes past between two ticks is caught") {
  // At 10 m/s and 5 ticks a second, they are 1 m before the guard at 1 s, and 1 m past it at 1.2 s.
  const Played played =
      play(floor_with() + kGuard + "tick_hz: 5\n" + player_who("{at: [0.3, 0, 11]}, {at: [0.3, 0, -9], t: 2}"),
           {"behaviour.catch_range_m=0.5"});
  CHECK(played.number("caught_s") == 1.2);
  CHECK(near(field<Vec3>(played.events("caught").at(0), "at"), {0.3, 0, 0}));
}

TEST_CASE("To catch a player out of sight ends the search with a find, and the rate counts players") {
  const Played played =
      play(floor_with() + kGuard + R"(
players:
  - path: [{at: [0, 0, 3], wait_s: 1}, {at: [9, 0, 0], t: 1.02}, {at: [0, 0, -3], t: 1.04}, {at: [0, 0, 0], t: 2.54}]
  - path: [{at: [0, -100, 0]}]
  - path: [{at: [0, -100, 0]}]
  - path: [{at: [0, -100, 0]}]
)",
           {"behaviour.catch_range_m=1", "body.turn_rate_dps=0", "body.speed_mps=0", "search.dwell_s=3"});
  // From behind at 2 m/s, they are within 1 m from 2.04 s on.
  CHECK(played.number("caught_s") == 2.05);
  CHECK(played.search().stop_reason == StopReason::Reacquired);
  CHECK(played.name("outcome") == "found");
  const Tally rate = rates()[kCatchRate].of(RunFigures(played.file, played.result));
  CHECK(rate.sum == 1);
  CHECK(rate.n == 4);
}

}  // namespace lastseen::test
