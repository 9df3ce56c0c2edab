#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <set>

#include "search/scenes.h"

namespace lastseen::test {
namespace {

/// The x of each point that it sets off for. The points lie at x = 0, 3, 6 and 9.
std::vector<double> patrol_of(const std::string& keys, std::uint64_t seed = 0) {
  const Played played =
      play(floor_with() + "enemies: [{at: [7, 0, 1], " + keys +
               ", patrol: [{at: [0, 0, 0]}, {at: [3, 0, 0]}, {at: [6, 0, 0]}, {at: [9, 0, 0]}]}]\nduration_s: 90",
           {}, "", seed);
  std::vector<double> goals;
  for (const TraceEvent& walk : played.events("walk")) goals.push_back(field<Vec3>(walk, "to").x);
  return goals;
}

std::vector<double> first_eight(std::vector<double> goals) {
  goals.resize(8);
  return goals;
}

}  // namespace

TEST_CASE("A pan starts at from_deg, turns at its speed and waits at each end") {
  const std::string who = GENERATE("camera: true, at: [0, 3, 0]", "at: [0, 0, 0]");
  const Played played = play(floor_with() + "enemies: [{id: e, " + who +
                             ", pan: {from_deg: -60, to_deg: 60, speed_dps: 30, wait_s: 1}}]\nduration_s: 12");
  CHECK(played.times("pan") == std::vector<double>{0, 5, 10});
  for (const auto& [t, yaw_deg] : {std::pair{0.0, -60}, {1, -30}, {4, 60}, {4.9, 60}, {6, 30}, {9.5, -60}, {12, 0}})
    CHECK(played.yaw("e", t) == Approx(yaw_deg).margin(1e-6));
}

TEST_CASE("A pan goes through the angles between its two numbers, in the scenario's frame") {
  const auto after_a_second = [](const std::string& frame, const std::string& angles) {
    const Played played =
        play(fmt::format("{}frame: {}\nenemies: [{{id: e, camera: true, at: [0, 1, 0], pan: {{{}, speed_dps: 20}}}}]",
                         floor_with(), frame, angles),
             {"body.turn_rate_dps=0"});
    return std::round(yaw_from_native(played.file.frame, played.yaw("e", 1)));
  };
  for (const std::string frame : {"native", "unity", "unreal", "godot", "blender"}) {
    CAPTURE(frame);
    CHECK(after_a_second(frame, "from_deg: 0, to_deg: 270") == 20);
    CHECK(after_a_second(frame, "from_deg: 170, to_deg: -170") == 150);
    CHECK(after_a_second(frame, "from_deg: 170, to_deg: 200") == -170);
    CHECK(after_a_second(frame, "from_deg: 0, to_deg: -360") == -20);
  }
}

TEST_CASE("A panning guard leaves off for a player, and starts anew at its post; a camera pans on") {
  // The cone's edge, 10 degrees ahead of the facing, reaches the player at 90 degrees after 2 s; the next sample is
  // at 2.1 s.
  const auto watched_by = [](const std::string& who) {
    return play(floor_with() + player_who("{at: [10, 0, 0]}") +
                    "events: [{t: 3, despawn: player}]\nduration_s: 5\nenemies: [{id: e, " + who +
                    ", pan: {from_deg: 0, to_deg: 180, speed_dps: 40}}]",
                {"perception.fov_deg=20", "perception.vertical_fov_deg=90"});
  };
  const Played guard = watched_by("at: [0, 0, 0]");
  CHECK(guard.number("first_sight_s") == 2.1);
  CHECK(guard.yaw("e", 2.9) == Approx(90));
  // It takes 0.25 s to turn back.
  CHECK(guard.times("pan") == std::vector<double>{0, 3.25});
  CHECK(watched_by("camera: true, at: [0, 2, 0]").times("pan") == std::vector<double>{0, 4.5});
}

TEST_CASE("A guard that is to stay where it is pans again, if that is its post") {
  const Played played = play(floor_with() + player_who("{at: [0, -100, 0]}") + R"(
enemies: [{at: [0, 0, 0], pan: {from_deg: 0, to_deg: 90, speed_dps: 30}, set: {behaviour.after_search: stay}}]
events: [{t: 1, noise: {by: player, at: [5, 0, 5]}}]
)");
  CHECK(played.times("pan").at(1) == Approx(7.13).margin(0.01));
}

TEST_CASE("A stun holds a pan up") {
  const Played played =
      play(floor_with() +
           "enemies: [{id: e, camera: true, at: [0, 3, 0], pan: {from_deg: 0, to_deg: 90, speed_dps: 30}}]\n"
           "events: [{t: 1, stun: {enemy: e, for_s: 2}}]\nduration_s: 6");
  CHECK(played.times("pan") == std::vector<double>{0, 5});
}

TEST_CASE("A guard stops short of a post on which a door has shut") {
  const Played played = play(R"(level:
  boxes: [{min: [-9, -1, -9], max: [9, 0, 9]}]
  doors: [{id: gate, min: [-2, 0, -0.1], max: [2, 3, 0.1]}]
enemies: [{id: guard, at: [0, 0, 0]}]
events: [{t: 0, assign: {enemy: guard, min: [-1, 0, 4], max: [1, 1, 6], for_s: 3}}, {t: 2, door: {id: gate, open: false}}]
)");
  CHECK(std::abs(played.position("guard", 30).z) == Approx(0.5).margin(0.2));
}

TEST_CASE("A patrol loops or goes back and forth, from its first point or its nearest") {
  CHECK(first_eight(patrol_of("patrol_order: loop")) == std::vector<double>{0, 3, 6, 9, 0, 3, 6, 9});
  CHECK(first_eight(patrol_of("patrol_order: back_and_forth")) == std::vector<double>{0, 3, 6, 9, 6, 3, 0, 3});
  CHECK(first_eight(patrol_of("patrol_start: nearest")) == std::vector<double>{6, 9, 0, 3, 6, 9, 0, 3});
}

TEST_CASE("The nearest point of a patrol is the nearest by route") {
  const Played played =
      play(floor_with("{min: [-15, 0, 1], max: [15, 3, 1.5]}") +
           "enemies: [{at: [0, 0, 0], patrol_start: nearest, patrol: [{at: [0, 0, 2.5]}, {at: [0, 0, -8]}]}]");
  CHECK(field<Vec3>(played.events("walk").front(), "to").z == -8);
}

TEST_CASE("A random patrol depends on the seed, visits every point, and never draws the one that it is at") {
  const std::vector<double> goals = patrol_of("patrol_order: random");
  CHECK(goals == patrol_of("patrol_order: random"));
  CHECK(goals != patrol_of("patrol_order: random", 1));
  CHECK(std::set(goals.begin(), goals.end()).size() == 4);
  CHECK(std::ranges::adjacent_find(goals) == goals.end());
}

TEST_CASE("A pan or a patrol's option that cannot work is told") {
  const auto enemy = [](const std::string& keys) { return floor_with() + "enemies: [{at: [0, 0, 0], " + keys + "}]"; };
  const std::string pan = "pan: {from_deg: 0, to_deg: 90, speed_dps: 30}";
  CHECK_THAT(mistakes_in(enemy(pan + ", patrol: [{at: [1, 0, 1]}]")),
             Catch::Contains("pan") && Catch::Contains("patrol"));
  CHECK_THAT(mistakes_in(enemy("pan: {from_deg: 5, to_deg: 5, speed_dps: 30}")),
             Catch::Contains("nothing to pan over"));
  CHECK_THAT(mistakes_in(enemy("pan: {from_deg: 0, to_deg: 5, speed_dps: 0}")), Catch::Contains("speed_dps must be"));
  CHECK_THAT(play(enemy(pan + ", yaw_deg: 45")).warnings, Catch::Contains("yaw_deg has no effect"));
  CHECK_THAT(play(enemy("patrol_order: random")).warnings, Catch::Contains("no effect without 'patrol'"));
}

}  // namespace lastseen::test
