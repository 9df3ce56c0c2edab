#include <catch2/catch.hpp>
#include <functional>
#include <sstream>

#include "core/angles.h"
#include "run/run.h"
#include "support/play.h"

namespace lastseen::test {
namespace {

Vec3 turned(Vec3 at, double yaw_deg) {
  return raised(direction_of(yaw_deg + 90) * at.x + direction_of(yaw_deg) * at.z, at.y);
}

/// Boxes, with every corner moved by `place`.
template <typename SourceLocation>
std::shared_ptr<const Level> level_of(const std::vector<Box>& boxes, const SourceLocation& place) {
  Geometry geometry;
  for (const Box& box : boxes) geometry.add_box(box, geometry.add_object({"box"}));
  for (Triangle& triangle : geometry.triangles) {
    for (Vec3& corner : triangle.corners) corner = place(corner);
  }
  return std::make_shared<Level>(std::move(geometry));
}

std::optional<Route> route_between(World& world, Vec3 from, Vec3 to) {
  Route route;
  if (world.route_for(kWalkingEnemy, world.ground_at(from).value(), world.ground_at(to).value(), route) != Answer::Yes)
    return {};
  return route;
}

/// Of two rooms whose only link is one doorway.
bool doorway_is_open(double width_m, double wall_m, double offset_m, double yaw_deg, const BodySettings& body = {}) {
  const auto place = [&](Vec3 at) { return turned(at, yaw_deg); };
  const auto world = world_of(level_of({{{-2, -1, -2}, {2, 0, 2}},
                                        {{-2, 0, offset_m / 3}, {offset_m - width_m / 2, 3, offset_m / 3 + wall_m}},
                                        {{offset_m + width_m / 2, 0, offset_m / 3}, {2, 3, offset_m / 3 + wall_m}}},
                                       place),
                              body);
  return route_between(*world, place({1, 0, -1.2}), place({-1, 0, 1.3})).has_value();
}

std::string small_floor_with(const std::string& boxes) {
  return "level: {boxes: [{min: [-8, -1, -8], max: [8, 0, 8]}, " + boxes + "]}\n";
}

}  // namespace

TEST_CASE("No sight passes through a seam of a closed room") {
  const Vec3 shift = GENERATE(Vec3{}, Vec3{5000.3, 70.1, -4000.7});
  const double yaw_deg = GENERATE(0.0, 31.7);
  const auto place = [&](Vec3 at) { return turned(at, yaw_deg) + shift; };
  const auto room = level_of({{{-3.1, 0, -4.3}, {3.7, 2.9, 4.1}}}, place);
  int leaks = 0;
  for (const Vec3 eye : {place({0, 1.7, 0}), place({-2.9, 0.3, 3.3}), place({1.234, 2.5, -4})}) {
    for (const Triangle& triangle : room->geometry().triangles) {
      for (size_t edge = 0; edge < 3; ++edge) {
        for (int step = 0; step < 50; ++step) {
          const Vec3 outside =
              lerp(eye, lerp(triangle.corners[edge], triangle.corners[(edge + 1) % 3], step / 50.0), 2);
          // From within, the rays meet back faces.
          if (!room->blocked(eye, outside, Blocks::Sight) || !room->blocked(outside, eye, Blocks::Sight) ||
              !room->first_hit(eye, outside, Blocks::Sight)) {
            ++leaks;
          }
        }
      }
    }
    CHECK_FALSE(room->blocked(eye, place({1, 1, 1}), Blocks::Sight));
  }
  CHECK(leaks == 0);
}

TEST_CASE("The first hit is the nearest surface, with its outward normal") {
  const auto world = world_of(small_floor_with("{min: [-1, 0, 5], max: [1, 3, 6]}, {min: [-1, 0, 2], max: [1, 3, 3]}"));
  const Hit hit = world->first_hit({0, 1, 0}, {0, 1, 7}, Blocks::Sight).value();
  CHECK(near(hit.at, {0, 1, 2}));
  CHECK(hit.normal == Vec3{0, 0, -1});
  CHECK_FALSE(world->first_hit({0, 1, 0}, {0, 1, 1.99}, Blocks::Sight));
}

TEST_CASE("Inside a solid means inside a box, not between or under boxes") {
  // Two boxes overlap and a third touches them; a closed hut stands apart.
  const auto world = world_of(small_floor_with(
      "{min: [0, 0, 0], max: [3, 3, 3]}, {min: [2, 0, 0], max: [5, 3, 3]}, {min: [5, 0, 0], max: [7, 3, 3]}, "
      "{min: [-7, 0, -7], max: [-6.8, 3, -3]}, {min: [-3.2, 0, -7], max: [-3, 3, -3]}, "
      "{min: [-7, 0, -7], max: [-3, 3, -6.8]}, {min: [-7, 0, -3.2], max: [-3, 3, -3]}, "
      "{min: [-7, 3, -7], max: [-3, 3.2, -3]}"));
  for (const Vec3 inside : {Vec3{1, 1, 1}, {2.5, 1, 1}, {6, 1, 1}, {-6.9, 1, -5}, {-2, -0.5, 5}}) {
    CAPTURE(inside);
    CHECK(world->inside_solid(inside));
  }
  for (const Vec3 outside : {Vec3{-0.01, 1, 1}, {1, 3.01, 1}, {-5, 1, -5}, {0, -2, 0}, {100, 1, 1}}) {
    CAPTURE(outside);
    CHECK_FALSE(world->inside_solid(outside));
  }
  CHECK_FALSE(world->ground_at({3.5, 0, 1.5}));
  CHECK(world->ground_at({-5, 0, -5}));
}

TEST_CASE("A doorway of 1 m is open, and one narrower than the body is shut, wherever it lies on the voxel grid") {
  const double yaw_deg = GENERATE(as<double>{}, 0, 7, 15, 22.5, 30, 38, 45, 90, 123);
  const double offset_m = GENERATE(0.0, 0.023, 0.05, 0.081);
  const double wall_m = GENERATE(0.1, 0.6);
  CAPTURE(yaw_deg, offset_m, wall_m);
  CHECK(doorway_is_open(1, wall_m, offset_m, yaw_deg));
  CHECK_FALSE(doorway_is_open(0.78, wall_m, offset_m, yaw_deg));
  for (const double radius_m : {0.25, 0.3, 0.5}) {
    CAPTURE(radius_m);
    CHECK(doorway_is_open(2.5 * radius_m, wall_m, offset_m, yaw_deg, {.radius_m = radius_m}));
  }
}

TEST_CASE("Projection keeps a point on open ground, and moves one by a wall clear of it") {
  const auto world = world_of(small_floor_with("{min: [0, 0, -8], max: [3, 5, 8]}"));
  CHECK(world->project({-3.21, 0.7, 1.23}, 2).value().at == Vec3{-3.21, 0, 1.23});
  for (const double x : {-0.1, 0.2}) {
    const Vec3 moved = world->project({x, 0, 1}, 2).value().at;
    CHECK(moved.x == Approx(-0.4).margin(0.1));
    CHECK(moved.y == 0);
  }
  CHECK_FALSE(world->project({0.5, 0, 1}, 2));
}

TEST_CASE("Projection never crosses a wall") {
  // Behind the thin wall is a gap too narrow for a body, so the only ground in reach is on the other side.
  const auto world =
      world_of(small_floor_with("{min: [0, 0, -8], max: [0.1, 5, 8]}, {min: [0.6, 0, -8], max: [8, 5, 8]}"));
  CHECK_FALSE(world->project({0.15, 0, 1}, 2));
  // From within the wall, only the nearer face is a way out.
  CHECK(world->project({0.03, 0, 1}, 2).value().at.x < 0);
  CHECK_FALSE(world->project({0.07, 0, 1}, 2));
}

TEST_CASE("A point is not snapped to the floor below") {
  const auto world = world_of(small_floor_with("{min: [0, 2, -4], max: [6, 2.2, 4]}"));
  CHECK(world->project({3, 2.2, 0}, 3).value().at == Vec3{3, 2.2, 0});
  CHECK(world->project({3, 0, 0}, 3).value().at == Vec3{3, 0, 0});
  // The balcony's rim has no room for a body, while the floor straight below it has.
  CHECK(world->project({0.05, 2.2, 0}, 3).value().at.y == 2.2);
  CHECK_FALSE(world->ground_at({-3, 2.2, 0}));
  CHECK_FALSE(route_between(*world, {-3, 0, 0}, {3, 2.2, 0}));
}

TEST_CASE("A partial route is not taken as complete") {
  const std::string level = small_floor_with("{min: [-8, 0, 2], max: [8, 1, 2.2]}");
  CHECK_FALSE(route_between(*world_of(level), {0, 0, 0}, {0, 0, 6}));
  // The chaser sees over the fence, and does not run up to it.
  const Played played = play(level + "enemies: [{id: guard, at: [0, 0, -5]}]\nplayers: [{path: [{at: [0, 0, 6]}]}]",
                             {"behaviour.on_sight=chase"});
  CHECK(played.name("outcome") == "held");
  CHECK(played.position("guard", 30) == Vec3{0, 0, -5});
}

TEST_CASE("A route is straight in the open, and goes round a wall with room for the body") {
  const auto world = world_of(small_floor_with("{min: [-8, 0, -0.5], max: [4, 3, 0.5]}"));
  CHECK(route_between(*world, {-6, 0, 2}, {6, 0, 7}).value().length_m == Approx(13));
  // By the corners (4, -0.5) and (4, 0.5) it is 5 + 1 + 5 m; a clearance of 0.4 m adds two arcs of about 0.4 m.
  const Route round = route_between(*world, {0, 0, -3.5}, {0, 0, 3.5}).value();
  CHECK(round.length_m == Approx(11.8).margin(0.3));
}

TEST_CASE("A route of thousands of polygons is found whole, and one too long for the search is unknown") {
  // A lane 2 m wide, with a baffle 1.4 m long from alternate sides every 0.6 m. Each needs a polygon of its own.
  constexpr int kBaffles = 17000;
  std::vector<Box> boxes{{{0, -1, 0}, {0.6 * (kBaffles + 1), 0, 2}}};
  for (int baffle = 1; baffle <= kBaffles; ++baffle) {
    const double side_m = 0.6 * (baffle % 2);
    boxes.push_back({{0.6 * baffle, 0, side_m}, {0.6 * baffle + 0.02, 1, side_m + 1.4}});
  }
  const auto world = world_of(level_of(boxes, std::identity()), {.radius_m = 0.05});
  const auto past = [&](int baffles) { return world->ground_at({0.6 * baffles + 0.3, 0, 1}).value(); };
  Route route;
  REQUIRE(world->route_for(kWalkingEnemy, past(0), past(3000), route) == Answer::Yes);
  // From tip to tip is 0.6 m along and 0.8 m across; the clearance and the voxels add up to 0.6 m.
  CHECK(route.length_m > 3000 * 1.0);
  CHECK(route.length_m < 3000 * 1.6);
  CHECK(world->route_for(kWalkingEnemy, past(0), past(kBaffles), route) == Answer::Unknown);
  CHECK(route.corners.empty());
}

TEST_CASE("A walker neither floats nor sinks on a ramp") {
  // Level up to x = 0, a ramp to x = 6, and level again.
  const double rise_m = GENERATE(1.0, 3.0, 5.5);
  const auto height_at = [&](double x) { return std::clamp(x / 6, 0.0, 1.0) * rise_m; };
  Played played = play(small_floor_with("") + R"(
enemies: [{id: guard, at: [-3, 0, 0], patrol: [{at: [7, 0, 1]}, {at: [-3, 0, 0]}]}]
players: [{path: [{at: [0, 0, 500]}]}]
duration_s: 10
)");
  Scenario& scenario = played.file.scenario;
  scenario.level = level_of({{{-4, -1, -2}, {0, 0, 2}}, {{0, -1, -2}, {6, 0, 2}}, {{6, -1, -2}, {9, 0, 2}}},
                            [&](Vec3 at) { return raised(at, height_at(at.x)); });
  scenario.enemies[0].post.patrol[0].at.y = rise_m;
  NavMeshCache navmeshes(1);
  Simulator simulator(navmeshes);
  played.result = Run(simulator, scenario, played.presets, 0, Detail::Trace).finish();

  double worst_m = 0;
  double furthest_x = 0;
  for (const TraceEvent& pose : played.events("pose", "guard")) {
    const auto at = field<Vec3>(pose, "at");
    worst_m = std::max(worst_m, std::abs(at.y - height_at(at.x)));
    furthest_x = std::max(furthest_x, at.x);
  }
  CAPTURE(rise_m);
  CHECK(worst_m < 1e-6);
  CHECK(furthest_x > 6.5);
}

TEST_CASE("The result is the same far from the origin") {
  const std::string preset = GENERATE("weak", "ordinary", "persistent");
  const auto play_at = [&](Vec3 shift) {
    const auto at = [&](double x, double y, double z) { return Vec3{x, y, z} + shift; };
    std::ostringstream yaml;
    yaml.precision(12);
    yaml << "level: {boxes: [{min: " << at(-12, -1, -3) << ", max: " << at(14, 0, 20) << "}, {min: " << at(3, 0, 9)
         << ", max: " << at(12, 3, 9.5) << "}, {min: " << at(5, 0, 13) << ", max: " << at(5.5, 3, 17)
         << "}]}\nenemies: [{at: " << at(0, 0, 0) << "}]\nplayers: [{path: [{at: " << at(-2, 0, 12)
         << "}, {t: 2, at: " << at(8, 0, 12) << "}, {speed_mps: 5, at: " << at(6.2, 0, 16) << "}]}]";
    return play(yaml.str(), {}, preset).search();
  };
  const Vec3 shift = GENERATE(Vec3{5000, 0, -5000}, Vec3{-81234.56, 987.65, 70000.01});
  CAPTURE(preset, shift);
  const SearchRecord home = play_at({});
  const SearchRecord away = play_at(shift);
  CHECK(home.attempts > 0);
  CHECK(away.stop_reason == home.stop_reason);
  CHECK(away.end == home.end);
  CHECK(away.travel_m == Approx(home.travel_m).margin(1e-4));
  REQUIRE(away.predictions.size() == home.predictions.size());
  for (size_t index = 0; index < home.predictions.size(); ++index) {
    CHECK(near(away.predictions[index].at - shift, home.predictions[index].at));
    CHECK(away.predictions[index].checked == home.predictions[index].checked);
  }
}

}  // namespace lastseen::test
