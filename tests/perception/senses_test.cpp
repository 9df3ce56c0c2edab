// When an enemy senses (T1 to T3), and what it sees and hears (P1, P2, P5).
#include <catch2/catch.hpp>
#include <sstream>

#include "core/angles.h"
#include "support/play.h"

namespace lastseen::test {
namespace {

using Times = std::vector<double>;

/// A guard at the origin that faces +Z, and a player on `path`.
std::string sight_scene(const std::string& path, const std::string& more = "duration_s: 2",
                        const std::string& boxes = "") {
  return floor_with(boxes) + "enemies: [{id: guard, at: [0, 0, 0]}]\nplayers: [{id: player, path: [" + path + "]}]\n" +
         more;
}

/// Whether the guard sees a player whose only sight point is `offset` from its eye.
bool sees(Vec3 offset, std::vector<std::string> settings = {}) {
  std::ostringstream path;
  path.precision(17);
  path << "{at: " << raised(offset, 1.7) << '}';
  settings.emplace_back("perception.sight_points=[0]");
  return play(sight_scene(path.str(), "duration_s: 0.1"), settings).number("first_sight_s").has_value();
}

Vec3 aim_of(const Played& played) { return field<Vec3>(played.events("seen").at(0), "aim"); }

}  // namespace

TEST_CASE("T1: a duration rounds up to ticks, less a tenth of a millisecond") {
  const Clock clock;
  CHECK(clock.ticks(0.15) == 9);
  CHECK(clock.ticks(0.25) == 15);
  CHECK(clock.ticks(0.0167) == 1);
  CHECK(clock.ticks(0.0168) == 2);
  CHECK(clock.ticks(-1) == 0);
  CHECK(clock.ticks(0) == 0);
  CHECK(clock.interval(0) == 1);
}

TEST_CASE("T1: tick_hz sets the grid of events and delays") {
  const Played played = play(sight_scene("{at: [0, 0, 5]}", "tick_hz: 10\nevents: [{t: 0.51, shot: player}]"));
  CHECK(played.number("detection_s") == 0.3);
  CHECK(played.times("shot") == Times{0.6});
}

TEST_CASE("T1: the times of a player's path are not rounded") {
  // 10 m in 0.205 s, which is 12.3 ticks.
  const Played played = play(sight_scene("{at: [0, 0, 5]}, {at: [10, 0, 5], t: 0.205}"));
  CHECK(near(played.position("player", 0.1), {10 * 0.1 / 0.205, 0, 5}));
}

TEST_CASE("T1: the tick at the duration is the last that runs") {
  CHECK(play(sight_scene("{at: [0, 0, 5]}", "duration_s: 0.25")).number("detection_s") == 0.25);
  CHECK_FALSE(play(sight_scene("{at: [0, 0, 5]}", "duration_s: 0.23")).number("detection_s"));
}

TEST_CASE("T2: one tick takes in an event, senses and decides, and only then turns") {
  const Played played =
      play(sight_scene("{at: [5, 0, 0]}", "events: [{t: 0.3, spawn: player}]"), {"perception.reaction_s=0"});
  CHECK(played.number("first_sight_s") == 0.3);
  CHECK(played.times("target") == Times{0.3});
  CHECK(played.yaw("guard", 0.3) == 0);
  CHECK(played.yaw("guard", 0.4) == Approx(36));
}

TEST_CASE("T3: samples fall on whole multiples of the interval") {
  const std::string scenario = sight_scene("{at: [0, 0, 5]}", "events: [{t: 0.31, spawn: player}]");
  CHECK(play(scenario).number("first_sight_s") == 0.45);
  CHECK(play(scenario, {"perception.interval_s=0.5"}).number("first_sight_s") == 0.5);
  CHECK(play(scenario, {"perception.interval_s=0"}).number("first_sight_s") == 0.3167);
}

TEST_CASE("T3: an enemy that spawns late samples on the same ticks") {
  CHECK(play(sight_scene("{at: [0, 0, 5]}", "events: [{t: 0.31, spawn: guard}]")).number("first_sight_s") == 0.45);
}

TEST_CASE("T3: between samples the enemy faces the last sighting, not the player") {
  const Played played = play(sight_scene("{at: [5, 0, 5]}, {at: [-5, 0, 5], t: 1}"), {"perception.interval_s=1"});
  CHECK(played.yaw("guard", 1) == Approx(45));
  CHECK(played.yaw("guard", 1.5) == Approx(-45));
}

TEST_CASE("P1: the eye is eye_height_m above the real floor") {
  const std::string scenario = floor_with("{min: [-3, 0, -3], max: [3, 1.23, 3]}") + R"(
enemies: [{at: [0, 1.5, 0]}]
players: [{path: [{at: [0, 0, 10]}, {at: [0, 0, 100], t: 1}]}]
)";
  CHECK(near(play(scenario).search().origin.eye, {0, 2.93, 0}));
  CHECK(near(play(scenario, {"body.eye_height_m=1"}).search().origin.eye, {0, 2.23, 0}));
}

TEST_CASE("P1: sight points are shares of the stance's height") {
  const auto [stance, height_m] =
      GENERATE(table<std::string, double>({{"stand", 1.8}, {"crouch", 1.1}, {"prone", 0.4}}));
  const std::string scenario = sight_scene("{at: [0, 0, 5], stance: " + stance + "}");
  CHECK(near(aim_of(play(scenario)), {0, 0.55 * height_m, 5}));
  CHECK(near(aim_of(play(scenario, {"perception.sight_points=[1]"})), {0, height_m, 5}));
}

TEST_CASE("P2: the first point in the clear is the aim") {
  const std::string low_wall = "{min: [-5, 0, 9], max: [5, 1.3, 9.2]}";
  const std::string hanging_wall = "{min: [-5, 0.7, 9], max: [5, 3, 9.2]}";
  CHECK(near(aim_of(play(sight_scene("{at: [0, 0, 10]}", "", low_wall))), {0, 1.62, 10}));
  CHECK(near(aim_of(play(sight_scene("{at: [0, 0, 10]}", "", hanging_wall))), {0, 0.36, 10}));
  CHECK(play(sight_scene("{at: [0, 0, 10], stance: crouch}", "", low_wall)).name("outcome") == "unnoticed");
}

TEST_CASE("P2: the range is inclusive, and counts height") {
  CHECK(sees({0, 0, 40}));
  CHECK_FALSE(sees({0, 0, 40.001}));
  CHECK(sees({0, 3, 4}, {"perception.sight_range_m=5"}));
  CHECK_FALSE(sees({0, 3.01, 4}, {"perception.sight_range_m=5"}));
}

TEST_CASE("P2: a full angle is not taken for a half") {
  const int fov_deg = GENERATE(30, 90, 180, 210, 350);
  const int side = GENERATE(-1, 1);
  CAPTURE(fov_deg, side);
  const std::vector<std::string> settings{"perception.fov_deg=" + std::to_string(fov_deg)};
  CHECK(sees(direction_of(side * fov_deg / 2.0) * 10, settings));
  CHECK_FALSE(sees(direction_of(side * (fov_deg / 2.0 + 0.01)) * 10, settings));
}

TEST_CASE("P2: the field of view is a cone, and 360 degrees is all round") {
  CHECK(sees({0, 5, 5}, {"perception.fov_deg=90"}));
  CHECK_FALSE(sees({0, 5.01, 5}, {"perception.fov_deg=90"}));
  // 39 degrees to the side and as many up are 49 degrees off the axis.
  CHECK_FALSE(sees({4, 4, 5}, {"perception.fov_deg=90"}));
  CHECK(sees({0, 0, -10}, {"perception.fov_deg=360"}));
}

TEST_CASE("P2: a point outside the shape costs no ray, and a seen point ends the test") {
  const auto rays = [](const std::string& at) {
    return play(sight_scene("{at: " + at + "}", "duration_s: 0.1", "{min: [2, 0, 4], max: [8, 3, 5]}"))
        .result.cost.rays;
  };
  CHECK(rays("[0, 0, -10]") == 0);
  CHECK(rays("[0, 0, 50]") == 0);
  CHECK(rays("[0, 0, 10]") == 1);
  CHECK(rays("[10, 0, 10]") == 3);
}

TEST_CASE("P2: actors never block sight") {
  const Played played = play(floor_with() + R"(
enemies: [{id: guard, at: [0, 0, 0]}, {at: [0, 0, 2]}]
players: [{path: [{at: [0, 0, 4]}]}, {path: [{at: [0, 0, 6]}]}]
)");
  CHECK(played.times("seen", "guard") == Times{0, 0});
}

TEST_CASE("P5: a shot is heard once, at the next sample, as its cell and with its own time") {
  const Played played = play(
      sight_scene("{at: [-1, 0, 13]}", "events: [{t: 0.5, shot: player}]", "{min: [-20, 0, 9], max: [20, 20, 10]}"));
  REQUIRE(played.times("heard") == Times{0.6});
  const TraceEvent heard = played.events("heard").front();
  CHECK(field<Vec3>(heard, "centre") == Vec3{-6, 6, 18});
  CHECK(field<double>(heard, "radius_m") == Approx(10.39).margin(0.005));
  CHECK(field<Moment>(heard, "heard_s").tick == 30);
}

TEST_CASE("P5: each listener hears each of the shots between two samples") {
  const Played played = play(floor_with() + R"(
enemies: [{id: left, at: [0, 0, 0]}, {id: right, at: [2, 0, 0], set: {perception.interval_s: 1}}]
players: [{id: player, path: [{at: [1, 0, -13]}]}]
events: [{t: 0.5, shot: player}, {t: 0.6, shot: player}]
)");
  CHECK(played.times("heard", "left") == Times{0.6, 0.6});
  CHECK(played.times("heard", "right") == Times{1, 1});
}

TEST_CASE("P5: the hearing range runs from the eye to the cell's centre") {
  // From (0, 1.7, 0) to (6, 6, -18) is 19.455 m, wherever in that cell the shot is.
  const std::string at = GENERATE("[0.1, 0, -12.1]", "[11.9, 0, -23.9]");
  const std::string scenario = sight_scene("{at: " + at + "}", "events: [{t: 0, shot: player}]");
  CHECK(play(scenario, {"perception.hearing_range_m=19.46"}).times("heard") == Times{0});
  CHECK(play(scenario, {"perception.hearing_range_m=19.45"}).times("heard").empty());
}

TEST_CASE("P5: where in its cell a shot was fired changes no decision") {
  const auto digest = [](const std::string& at) {
    return play(sight_scene("{at: " + at + "}", "events: [{t: 0, shot: player}]"),
                {"perception.sight_range_m=0", "behaviour.on_sound=approach"})
        .result.digest;
  };
  CHECK(digest("[1, 0, 1]") == digest("[11, 0, 7]"));
  CHECK(digest("[1, 0, 1]") != digest("[-1, 0, 1]"));
}

}  // namespace lastseen::test
