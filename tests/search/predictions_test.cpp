#include <catch2/catch.hpp>

#include "search/scenes.h"

namespace lastseen::test {
namespace {

using Settings = std::vector<std::string>;

std::vector<Vec3> points_from(const Played& played, PredictionSource source) {
  std::vector<Vec3> points;
  for (const Prediction& prediction : played.search().predictions) {
    if (prediction.source == source) points.push_back(prediction.at);
  }
  return points;
}

std::optional<Prediction> prediction_at(const Played& played, Vec3 at, double tolerance_m = 1e-3) {
  for (const Prediction& prediction : played.search().predictions) {
    if (near(prediction.at, at, tolerance_m)) return prediction;
  }
  return std::nullopt;
}

/// The reason traced for the attempt at `at`; empty without one.
std::string refusal_at(const Played& played, Vec3 at) {
  for (const TraceEvent& event : played.events("prediction_rejected")) {
    if (near(field<Vec3>(event, "at"), at, 1e-3)) return std::string(field<std::string_view>(event, "reason"));
  }
  return "";
}

std::string first_refusal(const Played& played) {
  return std::string(field<std::string_view>(played.events("prediction_rejected").at(0), "reason"));
}

Played standing_in(const std::string& level, const Settings& settings = {}) {
  return play(level + kGuard + player_who(kStands), settings);
}

/// A floor that ends at `z`, and more boxes.
std::string floor_up_to(const std::string& z, const std::string& more = "") {
  return "level: {boxes: [{min: [-20, -1, -20], max: [20, 0, " + z + "]}" + (more.empty() ? "" : ", " + more) + "]}\n";
}

/// It hides the runner's way, but not the anchor.
const std::string kShed = "{min: [1, 0, 5], max: [10, 3, 8.5]}";

}  // namespace

TEST_CASE("S1: a search starts once the target is both detected and out of sight") {
  CHECK(play(open_floor()).times("search_started") == std::vector{0.75});
  CHECK(play(open_floor(), {"perception.reaction_s=1.1"}).times("search_started") == std::vector{1.1});
  CHECK(play(floor_with() + kGuard + player_who("{at: [0, 0, 10]}")).number("searches") == 0);
}

TEST_CASE("S1: an ended search restarts only after a newer sighting") {
  const Played once = play(open_floor());
  REQUIRE(once.search().end < once.search().deadline);
  CHECK(once.number("searches") == 1);

  const std::string returns =
      ", {at: [0, -100, 0], t: 2.9}, {at: [0, 0, 10], t: 2.95}, {at: [0, 0, 10], t: 3}, {at: [0, -100, 0], t: 3.01}";
  const Played twice = play(floor_with() + kGuard + player_who(kRuns + returns));
  CHECK(twice.times("search_started") == std::vector{0.75, 3.15});
  CHECK(twice.seconds(twice.search(1).deadline) == 9);
}

TEST_CASE("S1: a search that starts at or past its deadline ends on that tick") {
  const Played played = play(open_floor(), {GENERATE("search.max_time_s=0.15", "search.max_time_s=0")});
  CHECK(played.times("search_stopped") == std::vector{0.75});
  CHECK(played.search().stop_reason == StopReason::TimeLimit);
  CHECK(played.search().predictions.empty());
}

TEST_CASE("S1: a chaser stands still while it plans") {
  const Played played = play(open_floor() + "budgets: {visibility_probes: 1}", {"behaviour.on_sight=chase"});
  REQUIRE(played.times("viewpoint").at(0) > 2);
  CHECK(length(played.position("guard", 0.75)) == Approx(0.5 * 3.5).margin(0.05));
  CHECK(played.position("guard", 2) == played.position("guard", 0.75));
}

TEST_CASE("S2: the origin holds the last feet, the eye that saw them and the level part of the velocity") {
  const Played played =
      play(floor_with() + kGuard + player_who("{at: [-3, 0, 10]}, {at: [0, 0.6, 10], t: 0.6}, " + kVanish));
  const SearchOrigin& origin = played.search().origin;
  CHECK(near(origin.anchor, {0, 0.6, 10}));
  CHECK(near(origin.eye, {0, 1.7, 0}));
  CHECK(near(origin.velocity.value(), {5, 0, 0}));

  // The chaser has walked from 0.25 s to 0.6 s when it last sees the player, and on until 0.75 s.
  const Played chase = play(floor_with() + kGuard + player_who(kStands), {"behaviour.on_sight=chase"});
  CHECK(near(chase.search().origin.eye, {0, 1.7, 0.35 * 3.5}, 1e-3));
}

TEST_CASE("S2: a velocity needs sightings that are close in time, far enough apart and not too fast") {
  // The runner's last two sightings are 0.15 s and 0.75 m apart.
  const auto has_velocity = [](const std::string& setting) {
    return play(open_floor(), {"search." + setting}).search().origin.velocity.has_value();
  };
  CHECK(has_velocity("motion_max_gap_s=0.15"));
  CHECK_FALSE(has_velocity("motion_max_gap_s=0.13"));
  CHECK(has_velocity("motion_min_displacement_m=0.75"));
  CHECK_FALSE(has_velocity("motion_min_displacement_m=0.76"));
  CHECK(has_velocity("motion_max_speed_mps=5"));
  CHECK_FALSE(has_velocity("motion_max_speed_mps=4.99"));
}

TEST_CASE("S2: sightings with a missed sample between them give no velocity") {
  // Seen at 0.3 s and 0.6 s, which is within 2.1 intervals, but not at 0.45 s. Detection comes after all three.
  const std::string path = "{at: [-3, 0, 10]}, {at: [-1.5, 0, 10], t: 0.3}, {at: [0, -100, 0], t: 0.45}, ";
  const Played played = play(floor_with() + kGuard + player_who(path + "{at: [0, 0, 10], t: 0.6}, " + kVanish),
                             {"perception.reaction_s=1"});
  CHECK(played.seconds(played.search().origin.last_sight) == 0.6);
  CHECK_FALSE(played.search().origin.velocity);
}

TEST_CASE("S2: the axis is the velocity, else eye to anchor, else the facing") {
  const auto first_radial = [](const std::string& post, const std::string& path) {
    const Played played =
        play(floor_with() + "enemies: [{" + post + "}]\n" + player_who(path), {"perception.fov_deg=360"});
    return points_from(played, PredictionSource::Radial).at(0);
  };
  CHECK(near(first_radial("at: [0, 0, 0]", kRuns), {3, 0, 10}));
  CHECK(near(first_radial("at: [6, 0, 2]", kStands), {-1.8, 0, 12.4}));
  CHECK(near(first_radial("at: [0, 0, 10], yaw_deg: -90", kStands), {-3, 0, 10}));
}

TEST_CASE("S4: predictions come from the anchor, the motion, walls and rings, in that order, up to the limit") {
  const Played played = play(floor_with(kShed) + kGuard + player_who(kRuns), {"search.cover_rays=1"});
  std::string sources;
  for (const Prediction& prediction : played.search().predictions)
    sources += std::string(name_of(prediction.source)) + ' ';
  CHECK(sources == "anchor motion wall radial radial radial radial radial ");
  CHECK(near(played.search().predictions[0].at, {0, 0, 10}));
  CHECK(near(played.search().predictions[1].at, {3.75, 0, 10}));
  CHECK(play(open_floor(), {"search.max_predictions=3"}).number("predictions") == 3);
  CHECK(play(open_floor(), {"search.radial_samples=3"}).number("predictions") == 5);
}

TEST_CASE("S4: the motion is clipped to the radius, and a player at rest has none") {
  CHECK(near(points_from(play(open_floor(), {}, "weak"), PredictionSource::Motion).at(0), {3, 0, 10}));
  CHECK(points_from(standing_in(floor_with()), PredictionSource::Motion).empty());
}

TEST_CASE("S4: the rings take the four sides, then the diagonals, then halve the angles") {
  const Played played = standing_in(floor_with(), {"search.max_predictions=40", "search.radial_samples=25"});
  const std::vector<Vec3> points = points_from(played, PredictionSource::Radial);
  const std::vector<double> angles{0,   90,  -90,  180,  0,     90,   -90,   180,   45,     -45,   135,    -135, 45,
                                   -45, 135, -135, 22.5, -22.5, 67.5, -67.5, 112.5, -112.5, 157.5, -157.5, 22.5};
  REQUIRE(points.size() == angles.size());
  for (size_t index = 0; index < angles.size(); ++index) {
    CAPTURE(index, points[index]);
    const bool outer = index < 16 ? index % 8 >= 4 : index >= 24;
    CHECK(near(points[index], Vec3{0, 0, 10} + direction_of(angles[index]) * (outer ? 6 : 3)));
  }
}

TEST_CASE("S5: a point in a wall leaves by its nearest face, if ground is within 0.75 m") {
  const Played played = standing_in(floor_with("{min: [2.9, 0, 8], max: [8, 3, 12]}"));
  CHECK(prediction_at(played, {2.375, 0, 10}, 0.13));
  CHECK(refusal_at(played, {6, 0, 10}) == "no_ground");
}

TEST_CASE("S5: a point never moves across a wall") {
  CHECK(prediction_at(standing_in(floor_up_to("12.95")), {0, 0, 12.4}, 0.16));
  const Played walled = standing_in(floor_up_to("12.95", "{min: [-20, 0, 12.92], max: [20, 3, 12.95]}"));
  CHECK(refusal_at(walled, {0, 0, 13}) == "no_ground");
}

TEST_CASE("S5: height and radius are judged on the projected point") {
  const std::string step = floor_with("{min: [-20, 0, 12], max: [20, 0.3, 20]}");
  CHECK(prediction_at(standing_in(step, {"search.vertical_allowance_m=0.2995"}), {0, 0.3, 13}));
  CHECK(refusal_at(standing_in(step, {"search.vertical_allowance_m=0.298"}), {0, 0, 13}) == "other_height");
  // The nearest ground to (6, 0, 10) is beyond the pillar, at x = 6.3 or more.
  const Played pushed = standing_in(floor_with("{min: [4.5, 0, 8], max: [5.9, 3, 12]}"));
  CHECK(refusal_at(pushed, {6, 0, 10}) == "outside_radius");
}

TEST_CASE("S5: ground across a gap has no complete route, so it is not admitted") {
  const Played played = standing_in(floor_up_to("11", "{min: [-20, -1, 12], max: [20, 0, 20]}"));
  CHECK(refusal_at(played, {0, 0, 13}) == "no_route");
  CHECK_FALSE(prediction_at(played, {0, 0, 13}));
}

TEST_CASE("S5: a point closer than the spacing to an earlier one is dropped and changes nothing") {
  // The first radial point is 0.75 m from the motion's.
  CHECK(prediction_at(play(open_floor(), {"search.merge_spacing_m=0.75"}), {3, 0, 10}));
  const Played merged = play(open_floor(), {"search.merge_spacing_m=0.76"});
  CHECK(refusal_at(merged, {3, 0, 10}) == "merged");
  CHECK(prediction_at(merged, {3.75, 0, 10}).value().weight == Approx(2));
  CHECK(merged.number("predictions") == 8);
}

TEST_CASE("S6: cover rays leave the captured eye, the first along the axis, most of them left and right") {
  const Played played = play(open_floor(), {"search.cover_rays=16", "search.cover_half_angle_deg=20"});
  const Vec3 axis = normalized(Vec3{3.75, 1, 10} - Vec3{0, 1.7, 0});
  const Vec3 side = normalized({10, 0, -3.75});
  std::vector<double> sideways;
  for (const TraceEvent& ray : played.events("cover_ray")) {
    CHECK(near(field<Vec3>(ray, "from"), {0, 1.7, 0}));
    const Vec3 direction = normalized(field<Vec3>(ray, "to") - Vec3{0, 1.7, 0});
    CHECK(dot(direction, axis) >= cos_deg(20) - 1e-9);
    if (sideways.empty()) CHECK(near(direction, axis));
    sideways.push_back(dot(direction, side));
  }
  REQUIRE(sideways.size() == 16);
  for (size_t ray = 1; ray <= 8; ++ray) CHECK(sideways[ray] * sideways[ray + 1] < 0);
  CHECK(std::ranges::max(sideways) == Approx(sin_deg(20)));
  CHECK(std::ranges::min(sideways) == Approx(-sin_deg(20)));
  // Some of them hit the floor and the rest hit nothing.
  CHECK(points_from(played, PredictionSource::Wall).empty());
  CHECK(std::ranges::all_of(played.events("prediction_rejected"), [](const TraceEvent& event) {
    return field<std::string_view>(event, "reason") == "no_wall";
  }));
}

TEST_CASE("S6: a wall gives ground on its far side, within reach of the centre") {
  const std::string wall = "{min: [-10, 0, 11], max: [10, 3, 11.5]}";
  const std::string level = floor_with("{min: [-3, 0, 11], max: [3, 3, 11.5]}");
  const std::vector<Vec3> points = points_from(standing_in(level, {"search.cover_rays=1"}), PredictionSource::Wall);
  REQUIRE(points.size() == 1);
  CHECK(near(points[0], {0, 0, 12}, 0.15));
  CHECK(first_refusal(standing_in(level, {"search.cover_reach_m=1.5"})) == "outside_reach");

  SECTION("up to half of the predictions, rounded down") {
    const Played played = standing_in(level, {"search.cover_rays=16", "search.max_predictions=5"});
    CHECK(points_from(played, PredictionSource::Wall).size() == 2);
    CHECK(played.number("predictions") == 5);
  }
  SECTION("but not over a pit") {
    const Played played = standing_in(floor_up_to("11.5", wall));
    CHECK(points_from(played, PredictionSource::Wall).empty());
    CHECK(first_refusal(played) == "no_floor");
  }
}

TEST_CASE("S6: the reach is clamped to the radius") {
  // The level ray ends `reach` beyond the centre.
  const Played played = standing_in(floor_with(), {"search.cover_reach_m=9", "search.probe_height_m=1.7"});
  CHECK(near(field<Vec3>(played.events("cover_ray").at(0), "to"), {0, 1.7, 16}));
}

TEST_CASE("S6: a wall's near face may lie outside the reach") {
  // The axis enters the shed at (1.875, 5), 5.3 m from the centre, and leaves it near (3.2, 8.5).
  const Played played = play(floor_with(kShed) + kGuard + player_who(kRuns), {"search.cover_rays=1"});
  CHECK(near(points_from(played, PredictionSource::Wall).at(0), {3.25, 0, 9}, 0.2));
}

TEST_CASE("S6: a ray must leave the wall within 8 m") {
  const Settings settings{"search.cover_rays=1", "search.radius_m=12", "search.cover_reach_m=12",
                          "search.probe_height_m=1.7"};
  const Played thin = standing_in(floor_with("{min: [-3, 0, 10.6], max: [3, 3, 18.5]}"), settings);
  CHECK(points_from(thin, PredictionSource::Wall).size() == 1);
  CHECK(first_refusal(standing_in(floor_with("{min: [-3, 0, 10.6], max: [3, 3, 18.7]}"), settings)) == "no_exit");
}

TEST_CASE("S7: weight grows with cover near the anchor and with the velocity's direction") {
  const Played played = play(floor_with(kShed) + kGuard + player_who(kRuns),
                             {"search.cover_rays=0", "search.max_predictions=18", "search.direction_weight=0.5"});
  const auto weight = [&](Vec3 at) { return prediction_at(played, at).value().weight; };
  CHECK(weight({0, 0, 10}) == Approx(1));
  CHECK(weight({3.75, 0, 10}) == Approx(1 + 2 * (1 - 3.75 / 6) + 0.5));
  CHECK(weight({6, 0, 10}) == Approx(1 + 0 + 0.5));
  CHECK(weight({2.1213, 0, 12.1213}) == Approx(1 + 1 + 0.5 * std::sqrt(0.5)));
  CHECK(weight({0, 0, 13}) == Approx(1));
  CHECK(weight({-3, 0, 10}) == Approx(1));
}

TEST_CASE("S7: cover is judged at the probe's height") {
  CHECK(standing_in(floor_with(kLowWall)).search().predictions.at(0).weight == Approx(3));
  CHECK(standing_in(floor_with(kLowWall), {"search.probe_height_m=1.6"}).search().predictions.at(0).weight == 1);
}

TEST_CASE("S2: in a band, the longest gap that gives a velocity is stretched too") {
  const Played played = play(floor_with("{min: [1, 0, 8], max: [19, 3, 8.5]}") + kGuard +
                                 player_who("{at: [-8, 0, 10]}, {at: [8, 0, 10], t: 4}"),
                             {"perception.band_middle_m=5", "perception.band_middle_stretch=2.5"});
  CHECK(near(played.search().origin.velocity.value(), {4, 0, 0}));
}

}  // namespace lastseen::test
