#include <catch2/catch.hpp>

#include "search/scenes.h"

namespace lastseen::test {
namespace {

/// The eye is level with the first sight point, and the meter takes a tenth of a second for each metre.
Played metered(const std::string& yaml, const std::vector<std::string>& more = {}) {
  std::vector<std::string> settings{"awareness.enabled=true", "body.eye_height_m=0.99", "awareness.near_fill_s=0.2",
                                    "awareness.far_fill_s=4"};
  settings.insert(settings.end(), more.begin(), more.end());
  return play(floor_with() + kGuard + yaml, settings);
}

}  // namespace

TEST_CASE("A1: the meter rises at a rate set by distance, zone and noticeability") {
  const Played at_ten = metered(player_who("{at: [0, 0, 10]}"));
  CHECK(at_ten.times("spotted") == std::vector{0.0});
  CHECK(at_ten.number("suspicion_s") == 0.3);
  CHECK(at_ten.times("alerted") == std::vector{1.0});
  CHECK(at_ten.number("detection_s") == 1);
  CHECK(metered(player_who("{at: [0, 0, 15]}")).number("detection_s") == 1.5);
  CHECK(metered("players: [{noticeability: 0.5, path: [{at: [0, 0, 10]}]}]").number("detection_s") == 2);
  CHECK(metered(player_who("{at: [0, 0, 10]}"), {"perception.zones=[{shape: sphere, range_m: 11, rate: 2}, "
                                                 "{shape: sphere, range_m: 20, rate: 0.1}, "
                                                 "{shape: sphere, range_m: 9, rate: 9}]"})
            .number("detection_s") == 0.5);
  CHECK_FALSE(play(floor_with() + kGuard + player_who("{at: [0, 0, 10]}")).number("suspicion_s"));
}

TEST_CASE("A3: detection is the later of the full meter and the reaction") {
  const Played close = metered(player_who("{at: [0, 0, 1]}"));
  CHECK(close.times("alerted") == std::vector{0.2});
  CHECK(close.number("detection_s") == 0.25);
}

TEST_CASE("A1, A2: it holds, falls, and cools through suspicious to calm") {
  // Lost at 1.35 s and full until 4.35 s. At 0.2 a second it is 0.6 at 6.35 s and 0.15 at 8.6 s; below is a tick later.
  const Played played = metered(player_who("{at: [0, 0, 10], t: 1.25}, {at: [0, -100, 0], t: 1.26}"));
  CHECK(played.times("lost") == std::vector{1.35});
  CHECK(played.times("suspicious") == std::vector{0.3, 6.3667});
  CHECK(played.times("calmed") == std::vector{8.6167});
  const std::vector<TraceEvent> readings = played.events("awareness");
  CHECK(field<double>(readings.front(), "value") == Approx(0.1));
  CHECK(field<std::string_view>(readings.front(), "level") == "unaware");
  CHECK(played.seconds(readings.back().tick) == 9.35);
  CHECK(field<double>(readings.back(), "value") == 0);
}

TEST_CASE("A3: an alarm that cools to suspicion makes it look, also after a search") {
  const std::string retention = GENERATE("perception.retention_s=3", "perception.retention_s=20");
  // Alerted within a second, and out of sight from 2.1 s. The meter holds for 3 s, and then falls by 0.2 a second.
  const Played played = play(floor_with("{min: [1, 0, 8], max: [19, 3, 8.5]}") +
                                 "duration_s: 12\nenemies: [{id: guard, at: [0, 0, 0], patrol: [{at: [0, 0, 0], "
                                 "wait_s: 2}, {at: [0, 0, -19]}]}]\n" +
                                 player_who("{at: [0, 0, 10]}, {wait_s: 2}, {at: [15, 0, 10], t: 2.05}"),
                             {"awareness.enabled=true", "search.max_time_s=1", "body.speed_mps=1", retention});
  REQUIRE(played.times("suspicious").back() == Approx(7.1).margin(0.05));
  CHECK(played.position("guard", 7) != played.position("guard", 6));
  CHECK(played.position("guard", 9.3) == played.position("guard", 7.3));
  CHECK(played.yaw("guard", 9) == Approx(yaw_of(Vec3{0, 0, 10} - played.position("guard", 9))).margin(0.01));
  CHECK(played.position("guard", 11) != played.position("guard", 9.3));
}

TEST_CASE("A3: a suspicious enemy looks at the last known position, and does not search") {
  // Seen for 0.75 s at 10 m, which fills three quarters. Calm is 3 s of hold and 3 s of fall later.
  const Played played = metered(player_who("{at: [6, 0, 8], t: 0.6}, " + kVanish));
  CHECK(played.yaw("guard", 0.29) == 0);
  CHECK(played.yaw("guard", 6.7) == Approx(36.8699));
  CHECK(played.times("calmed") == std::vector{6.7667});
  CHECK(played.yaw("guard", 7) == 0);
  CHECK(played.name("outcome") == "unnoticed");
  CHECK(played.number("searches") == 0);
}

TEST_CASE("A3: equal evidence ranks by awareness before distance") {
  // Both are only heard, but the farther one was glimpsed first.
  const std::string both = R"(players:
  - {id: far, path: [{at: [0, 0, 18], t: 0.2}, {at: [-18, 0, -18], t: 0.21}]}
  - {id: close, path: [{at: [0, 0, -3]}]}
events: [{t: 1, shot: far}, {t: 1, shot: close}])";
  const auto first_target = [](const Played& played) {
    return field<Actor>(played.events("target").at(0), "target").index;
  };
  CHECK(first_target(metered(both)) == 0);
  CHECK(first_target(metered(both, {"awareness.remember_s=0", "awareness.forget_per_s=10"})) == 1);
}

TEST_CASE("A3: a forget event clears awareness and memory") {
  // Seen anew at 2.1 s.
  const Played played = metered(player_who("{at: [0, 0, 10]}") + "events: [{t: 2, forget: guard}]");
  CHECK(played.times("detected") == std::vector{1.0, 3.1});
  const Played searching = play(open_floor() + "events: [{t: 1, forget: guard}]");
  CHECK(searching.number("searches") == 1);
  CHECK(searching.search().stop_reason == StopReason::InvalidTarget);
}

}  // namespace lastseen::test
