#include <catch2/catch.hpp>

#include "core/random.h"
#include "loading.h"
#include "report/floor_plan/floor_plan.h"
#include "world/transform.h"

using namespace lastseen;
using namespace lastseen::test;

namespace {

/// A closed hall with a platform, and crates and pillars at any turn, which may overlap. Each hull is a triangle list.
std::vector<std::vector<Triangle>> random_hulls(Random& random) {
  std::vector<std::vector<Triangle>> hulls;
  const auto add = [&](const Box& box, const Transform& placement = {}) {
    Geometry one;
    one.add_box(box, 0);
    hulls.push_back(mapped(one.triangles, [&](const Triangle& face) { return placement.triangle(face); }));
  };
  add({{-9, -2, -9}, {9, 0, 9}});
  add({{-9, 7, -9}, {9, 7.5, 9}});
  for (const double turn_deg : {0, 90, 180, 270}) add({{-9, 0, 7}, {9, 7, 9}}, Transform::about_y(turn_deg));
  add({{-7, 2.6, -7}, {0, 3, 0}});
  for (int crate = 0; crate < 7; ++crate) {
    Transform placement = Transform::about_y(360 * random.unit());
    placement.origin = {10 * random.unit() - 5, 0, 10 * random.unit() - 5};
    add({{}, {0.4 + 3 * random.unit(), 0.4 + 4 * random.unit(), 0.4 + 3 * random.unit()}}, placement);
  }
  return hulls;
}

std::string obj_of(const std::vector<std::vector<Triangle>>& hulls, std::string_view prefix) {
  std::string text;
  for (size_t hull = 0; hull < hulls.size(); ++hull) {
    if (!prefix.empty()) text += fmt::format("o {}{}\n", prefix, hull);
    for (const Triangle& face : hulls[hull]) {
      for (const Vec3& at : face.corners) text += fmt::format("v {:.4f} {:.4f} {:.4f}\n", at.x, at.y, at.z);
      text += "f -3 -2 -1\n";
    }
  }
  return text;
}

/// The walkable area, the plan, and the trace of a guard who turns while a player runs round the hall.
std::string all_that_shows(const std::string& obj) {
  const TempFolder folder;
  folder.write("hall.obj", obj);
  folder.write("s.yaml", R"(level: hall.obj
snap_m: 6
enemies: [{at: [6, 0, 6], pan: {from_deg: 150, to_deg: 300, speed_dps: 40}}]
players: [{at: [-6, 0, -6], goals: [[6, 0, -6]]}]
)");
  const ProgramOutput level = run_program(folder, {"level", "hall.obj", "--json", "--out", "plan.svg"});
  const ProgramOutput run = run_program(folder, {"run", "s.yaml", "--json"});
  INFO(level.err << run.err);
  REQUIRE(level.exit_code + run.exit_code == 0);
  return level.out + folder.read("plan.svg") + run.out;
}

}  // namespace

TEST_CASE("Hulls that are inside out change neither the ground, the plan nor what is seen") {
  const std::uint64_t seed = GENERATE(range<std::uint64_t>(0, 9));
  // By their names, as plain objects, and all in one object.
  const std::string_view prefix = std::array{"UCX_", "Block", ""}[seed % 3];
  CAPTURE(seed, prefix);
  Random random{seed};
  std::vector<std::vector<Triangle>> hulls = random_hulls(random);
  const std::string right = all_that_shows(obj_of(hulls, prefix));
  for (const double share : {0.5, 1.0}) {
    std::vector<std::vector<Triangle>> some = hulls;
    for (std::vector<Triangle>& hull : some) {
      if (random.unit() < share) std::ranges::for_each(hull, &Triangle::flip);
    }
    CHECK(all_that_shows(obj_of(some, prefix)) == right);
  }
}

TEST_CASE("A box that faces inward stays a room if it is alone, holds something or is hollowed out of a solid") {
  Geometry geometry;
  geometry.add_box({{0, 0, 0}, {10, 3, 10}}, geometry.add_object({"room"}));
  std::ranges::for_each(geometry.triangles, &Triangle::flip);
  const int kind = GENERATE(0, 1, 2, 3);
  if (kind == 1) geometry.add_box({{1, -0.2, 1}, {2, 1, 2}}, geometry.add_object({"crate"}));
  if (kind == 2) geometry.add_box({{-1, -1, -1}, {11, 4, 11}}, 0);
  if (kind == 3) geometry.add_box({{-9, -1, -9}, {19, 0, 19}}, geometry.add_object({"yard"}));
  CHECK(Level(geometry).inside_solid({5, 1, 5}) == (kind == 3));
}

TEST_CASE("A hut of sheets that face outward keeps its floor and its walls") {
  const TempFolder folder;
  // The door is from x 0 to 1.5 in the wall at z 0. A partition stands at x 5.
  const std::string hut = folder
                              .write("hut.obj", R"(
v -5 0 -5
v -5 0 15
v 15 0 15
v 15 0 -5
f 1 2 3 4
v 0 0 0
v 0 0 10
v 10 0 10
v 10 0 0
v 0 3 0
v 0 3 10
v 10 3 10
v 10 3 0
v 1.5 0 0
v 1.5 3 0
f 5 6 10 9
f 6 7 11 10
f 7 8 12 11
f 8 13 14 12
f 9 10 11 12
v 5 0 4
v 5 0 6
v 5 3 6
v 5 3 4
f 15 16 17 18
)")
                              .generic_string();
  const Played played = play("level: " + hut +
                             "\nplayers: [{at: [-3, 0, -3], goals: [[8, 0, 8]]}]\n"
                             "enemies: [{at: [9, 0, 1], yaw_deg: 135, set: {perception.sight_range_m: 1}}]");
  CHECK(near(played.file.scenario.players[0].goals.all.at(0).at, {8, 0, 8}));
  const std::shared_ptr<World> world = world_of("level: " + hut);
  Route route;
  CHECK(world->route_for(kWalkingEnemy, *world->ground_at({-3, 0, -3}), *world->ground_at({8, 0, 8}), route) ==
        Answer::Yes);
  double length_m = 0;
  const FloorPlan plan = make_floor_plan(*world);
  for (const PlanWall& wall : plan.storeys.at(0).walls) length_m += distance(wall.from, wall.to);
  CHECK(length_m == Approx(38.5 + 2));
}
