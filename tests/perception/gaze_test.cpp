#include <catch2/catch.hpp>

#include "core/random.h"
#include "core/sight_shape.h"
#include "search/scenes.h"
#include "support/program.h"

namespace lastseen::test {
namespace {

/// Whether the guard at the origin sees the one point 1 m above `at`, which is 0.7 m below its eye on the floor.
bool sees_point_above(const std::string& at, std::vector<std::string> settings, const std::string& boxes = "") {
  settings.emplace_back("perception.sight_points=0.5555555555555556");
  return play(floor_with(boxes) + kGuard + "duration_s: 0\n" + player_who("{at: " + at + '}'), settings)
      .number("first_sight_s")
      .has_value();
}

}  // namespace

TEST_CASE("Pitch tilts the cone") {
  // From 19 to 39 degrees down: 0.7 m down is in it from 0.864 to 2.033 m.
  const std::vector<std::string> down{"perception.fov_deg=20", "perception.pitch_deg=-29"};
  CHECK_FALSE(sees_point_above("[0, 0, 0.86]", down));
  CHECK(sees_point_above("[0, 0, 0.87]", down));
  CHECK(sees_point_above("[0, 0, 2.03]", down));
  CHECK_FALSE(sees_point_above("[0, 0, 2.04]", down));
}

TEST_CASE("With a vertical angle, fov_deg is the horizontal one alone") {
  const std::vector<std::string> slit{"perception.fov_deg=90", "perception.vertical_fov_deg=20"};
  // 0.7 m is 10 degrees at 3.97 m.
  CHECK_FALSE(sees_point_above("[0, 0, 3.96]", slit));
  CHECK(sees_point_above("[0, 0, 3.98]", slit));
  // In the corner, which a round cone of 90 degrees leaves out.
  CHECK(sees_point_above("[2.99, 0, 3]", slit));
  CHECK_FALSE(sees_point_above("[2.99, 0, 3]", {"perception.fov_deg=90"}));
  CHECK_FALSE(sees_point_above("[3.01, 0, 3]", slit));
}

TEST_CASE("The yaws that a plan counts on are those at which the cone holds the point") {
  Random random{1};
  int arcs = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    PerceptionSettings settings{.fov_deg = random.between(10, 360)};
    settings.vertical_fov_deg = trial % 2 == 0 ? 0 : random.between(10, 180);
    const SightShape shape(settings);
    const Pitch pitch = Pitch::of(random.between(-90, 90));
    const Vec3 offset{random.between(-5, 5), random.between(-5, 5), random.between(-5, 5)};
    const std::optional<YawArc> arc = shape.yaws_that_see(offset, pitch, 1);
    const double yaw_deg = random.between(-180, 180);
    CHECK(shape.contains(offset, direction_of(yaw_deg), pitch, 1) ==
          (arc && std::abs(wrap_deg(yaw_deg - arc->centre_deg)) <= arc->half_width_deg));
    arcs += arc ? 1 : 0;
  }
  CHECK(arcs > 1000);
}

TEST_CASE("A camera's look_at gives its pitch, over its preset's but under its settings") {
  const auto camera = [](const std::string& aim) {
    return floor_with() + player_who("{at: [0, 0, 5]}") + "enemies: [{id: c, camera: true, at: [0, 5, 0], " + aim +
           "}]";
  };
  const Played aimed = play(camera("look_at: [0, 0, 5]"), {"perception.fov_deg=60"});
  CHECK(aimed.name("outcome") == "held");
  CHECK(field<double>(aimed.events("pose", "c").front(), "pitch_deg") == -45);
  CHECK(play(camera("yaw_deg: 0"), {"perception.fov_deg=60"}).name("outcome") == "unnoticed");
  CHECK(play(camera("look_at: [0, 0, 5]"), {"perception.fov_deg=60", "perception.pitch_deg=0"}).name("outcome") ==
        "unnoticed");
  CHECK(play(camera("look_at: [0, 0, 0]"), {"perception.fov_deg=120"}).name("outcome") == "held");
  const TempFolder folder;
  const std::string looks_up = folder.write("up.yaml", "perception: {pitch_deg: 30, fov_deg: 60}").generic_string();
  CHECK(play(camera("look_at: [0, 0, 5]"), {}, looks_up).name("outcome") == "held");
}

TEST_CASE("A chasing guard tilts its gaze, as little as needed, and so keeps a player at its feet") {
  const std::string underfoot = floor_with() + kGuard + player_who("{at: [0, 0, 8], stance: crouch}");
  const auto chase = [&](const std::string& setting) {
    return play(underfoot, {"behaviour.on_sight=chase", "perception.fov_deg=70", setting});
  };
  for (const std::string fov : {"12", "70", "94", "95.2"}) {
    const Played played = chase("perception.fov_deg=" + fov);
    CHECK(played.name("outcome") == "held");
    CHECK(played.number("sight_losses") == 0);
  }
  // From 1 m away the feet are 59.53 degrees down, of which the cone has 35.
  const std::vector<TraceEvent> poses = chase("perception.max_tilt_deg=80").events("pose", "guard");
  CHECK(field<double>(poses.front(), "pitch_deg") == 0);
  CHECK(field<double>(poses.back(), "pitch_deg") == Approx(-24.53).margin(0.01));
  // The highest sight point is 35.4 degrees down.
  CHECK(chase("perception.max_tilt_deg=0.3").number("sight_losses") > 0);
  CHECK(chase("perception.max_tilt_deg=0.5").number("sight_losses") == 0);
}

TEST_CASE("A search tilts its gaze for a guess that it could not check otherwise, and lets it rest afterwards") {
  const std::string beside = floor_with() + kGuard + player_who("{at: [0, 0, 1]}, {at: [0, 0, 1], t: 0.6}, " + kVanish);
  std::vector<std::string> settings{"perception.fov_deg=40", "body.speed_mps=0", "search.max_predictions=1"};
  const Played played = play(beside, settings);
  CHECK(played.number("predictions_checked") == 1);
  // A figure of 2 m does not fit, so it looks at the probe, 0.7 m down at 1 m.
  CHECK(field<double>(played.events("inspected").at(0), "pitch_deg") == Approx(-34.99).margin(0.01));
  CHECK(field<double>(played.events("pose", "guard").back(), "pitch_deg") == 0);
  settings.emplace_back("perception.max_tilt_deg=14");
  CHECK(play(beside, settings).number("predictions_checked") == 0);
}

TEST_CASE("A shoulder shows round a corner, but not through a wall") {
  // The line to x = 0.2 at z = 10 meets the wall, which ends at x = 0.
  const std::string corner = "{min: [0, 0, 9], max: [9, 3, 9.5]}";
  CHECK_FALSE(sees_point_above("[0.2, 0, 10]", {}, corner));
  CHECK_FALSE(sees_point_above("[0.2, 0, 10]", {"perception.sight_width_m=0.19"}, corner));
  CHECK(sees_point_above("[0.2, 0, 10]", {"perception.sight_width_m=0.21"}, corner));
  CHECK_FALSE(sees_point_above("[0.2, 0, 10]", {"perception.sight_width_m=0.3"},
                               corner + ", {min: [0, 0, 9], max: [0.05, 3, 12]}"));
}

}  // namespace lastseen::test
