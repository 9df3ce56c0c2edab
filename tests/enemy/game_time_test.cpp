#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "support/play.h"

namespace lastseen::test {
namespace {

/// A guard at the origin, who walks at 2 m/s and turns at once.
Played guard_who(const std::string& keys, const std::vector<std::string>& settings = {}, const std::string& more = "") {
  std::vector<std::string> all{"body.speed_mps=2", "body.turn_rate_dps=100000"};
  all.insert(all.end(), settings.begin(), settings.end());
  return play(fmt::format("{}\nduration_s: 30\nenemies: [{{id: g, at: [0, 0, 0], {}}}]\n{}", floor_with(), keys, more),
              all);
}

const std::string kSquareRound =
    "patrol: [{at: [0, 0, 8], wait_s: 1}, {at: [8, 0, 8]}, {at: [8, 0, 0]}, {at: [0, 0, 0]}]";

bool is_at(const Played& run, double t, Vec3 at) { return near(run.position("g", t), at, 0.21); }

}  // namespace

TEST_CASE("With phase_s and start_wait_s, an enemy is where it would be that much sooner or later") {
  const auto [wait_s, phase_s] = GENERATE(table<double, double>({{0, 2}, {0, 4.5}, {0, 23}, {3, 0}, {3, 2}, {2, 4.5}}));
  const std::string routine =
      GENERATE(as<std::string>(), kSquareRound, "pan: {from_deg: 0, to_deg: 90, speed_dps: 30, wait_s: 1}",
               "camera: true, pan: {from_deg: 0, to_deg: 90, speed_dps: 30, easing: sine}");
  CAPTURE(wait_s, phase_s, routine);
  const Played plain = guard_who(routine);
  const Played moved = guard_who(fmt::format("{}, start_wait_s: {}, phase_s: {}", routine, wait_s, phase_s));
  for (const double t : {0.0, 1.0, 2.5, 4.0, 6.5}) {
    const double plain_s = phase_s + std::max(0.0, t - wait_s);
    CHECK(is_at(moved, t, plain.position("g", plain_s)));
    CHECK(moved.yaw("g", t) == Approx(plain.yaw("g", plain_s)).margin(5));
  }
  CHECK(moved.result.events.front().tick == 0);
}

TEST_CASE("A guard who is drawn away during its first wait goes back to its post, and sets off on time") {
  const Played run = guard_who(kSquareRound + ", start_wait_s: 20",
                               {"behaviour.on_sound=approach", "perception.hearing_cell_m=1",
                                "perception.sight_range_m=0", "perception.retention_s=2"},
                               "players: [{id: p, at: [-6, 0, 0]}]\nevents: [{t: 1, shot: p}]");
  CHECK(run.position("g", 3).x < -3);
  CHECK(is_at(run, 19, {}));
  CHECK(is_at(run, 22, {0, 0, 4}));
}

TEST_CASE("patrol_start names a point, a point may have its own pace, and arrive_radius_m stops short of each") {
  CHECK(is_at(guard_who(kSquareRound + ", patrol_start: 2"), 3, {6, 0, 0}));
  CHECK_THAT(mistakes_in(floor_with() + "\nenemies: [{at: [0, 0, 0], patrol_start: 4, " + kSquareRound + "}]"),
             Catch::Contains("the last is 3"));
  CHECK_THAT(mistakes_in(floor_with() + "\nenemies: [{at: [0, 0, 0], patrol_start: -1, " + kSquareRound + "}]"),
             Catch::Contains("index from 0"));

  const Played paced =
      guard_who("patrol: [{at: [0, 0, 8], speed_mps: 4, wait_s: 4, yaw_deg: 90, turn_dps: 30}, {at: [0, 0, 0]}]");
  CHECK(is_at(paced, 2, {0, 0, 8}));
  CHECK(paced.yaw("g", 4) == Approx(60).margin(3.1));
  CHECK(is_at(paced, 8, {0, 0, 4}));

  // After 2 s to the first point, it goes to and fro between the others.
  const Played led_in = guard_who("patrol: [{at: [4, 0, 0], once: true}, {at: [4, 0, 4]}, {at: [4, 0, 8]}]");
  CHECK(is_at(led_in, 2, {4, 0, 0}));
  CHECK(is_at(led_in, 10, {4, 0, 8}));
  CHECK_THAT(mistakes_in(floor_with() + "\nenemies: [{at: [0, 0, 0], patrol: [{at: [4, 0, 0], once: true}]}]"),
             Catch::Contains("some must come after"));

  // 7 m out, a wait of 1 s, and 6 m back.
  const Played stopping =
      guard_who("patrol: [{at: [0, 0, 8], wait_s: 1}, {at: [0, 0, 0], wait_s: 9}]", {"body.arrive_radius_m=1"});
  CHECK(is_at(stopping, 4.2, {0, 0, 7}));
  CHECK(is_at(stopping, 5.5, {0, 0, 5}));
  CHECK(is_at(stopping, 9, {0, 0, 1}));
}

TEST_CASE("A pan may follow a sine, or go on round") {
  // A quarter of the time is (1 - cos 45°) / 2 of the way.
  const Played eased = guard_who("pan: {from_deg: 0, to_deg: 80, speed_dps: 20, easing: sine}");
  CHECK(eased.yaw("g", 1) == Approx(11.716).margin(0.01));
  CHECK(eased.yaw("g", 6) == Approx(40).margin(0.01));
  CHECK(guard_who("pan: {from_deg: 0, to_deg: 60, speed_dps: 30, wait_s: 1, turns_back: false}").yaw("g", 5.5) ==
        Approx(120));
}

TEST_CASE("A flat far end reaches further toward the rim, and no further straight ahead") {
  const auto sees = [](const std::string& far_end, const std::string& at) {
    return guard_who("yaw_deg: 0",
                     {"perception.sight_range_m=10", "perception.fov_deg=90", "perception.far_end=" + far_end},
                     "players: [{at: " + at + "}]")
        .number("first_sight_s")
        .has_value();
  };
  CHECK(sees("flat", "[9, 0, 9.9]"));
  CHECK_FALSE(sees("round", "[9, 0, 9.9]"));
  CHECK_FALSE(sees("flat", "[0, 0, 10.1]"));
  CHECK_FALSE(sees("flat", "[9.5, 0, 9]"));
}

TEST_CASE("With footsteps_detect, the first footstep that it hears is a sighting") {
  const Played run = guard_who("yaw_deg: 0",
                               {"perception.sight_range_m=0", "perception.footstep_loudness=1",
                                "perception.footsteps_detect=true", "perception.interval_s=0.1"},
                               "players: [{path: [{at: [0, 0, -9], t: 2}, {at: [5, 0, -9], t: 3}]}]");
  // Half a second of running, and then Ordinary's reaction.
  CHECK(run.number("detection_s") == 2.75);
}

TEST_CASE("A meter may heed a crouch and a player's pace, and a zone may keep its range") {
  const auto detection_s = [](const std::string& setting, const std::string& path) {
    return guard_who("yaw_deg: 0",
                     {"awareness.enabled=true", "awareness.near_fill_s=2", "awareness.far_fill_s=2", setting},
                     "players: [{path: [" + path + "]}]")
        .number("detection_s")
        .value_or(-1);
  };
  const std::string crouches = "{at: [0, 0, 4], stance: crouch}";
  CHECK(detection_s("perception.crouch_noticeability=0.5", crouches) == Approx(4).margin(0.02));
  CHECK(detection_s("perception.running_noticeability=3", crouches) == Approx(2).margin(0.02));
  // At 2.5 m/s it is half way from 1 to 3.
  CHECK(detection_s("perception.running_noticeability=3", "{at: [0, 0, 4]}, {at: [0, 0, 14], t: 4}") ==
        Approx(1).margin(0.02));
  for (const bool keeps : {false, true}) {
    const Played run =
        guard_who("yaw_deg: 180",
                  {"perception.crouch_visibility=0.5",
                   fmt::format("perception.zones=[{{shape: cylinder, range_m: 5, least_range_m: {}}}]", keeps ? 5 : 0)},
                  "players: [{path: [" + crouches + "]}]");
    CHECK(run.number("first_sight_s").has_value() == keeps);
  }
}

}  // namespace lastseen::test
