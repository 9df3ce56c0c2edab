#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "core/angles.h"
#include "core/random.h"
#include "support/play.h"

namespace lastseen::test {
namespace {

struct TiledFloor {
  double tile_m = 2;
  double bevel_m = 0;
  double depth_m = 0;
  /// With nothing under it.
  double gap_m = 0;
  double yaw_deg = 0;
  int tiles = 3;

  Vec3 place(double x, double y, double z) const {
    return raised(direction_of(yaw_deg + 90) * x + direction_of(yaw_deg) * z, y);
  }

  std::shared_ptr<World> world() const {
    Geometry geometry;
    geometry.add_object({"tiles"});
    for (int tile = 0; tile < tiles * tiles; ++tile) {
      const int row = tile / tiles;
      const auto corner = [&](int which, double inset_m, double y) {
        return place(tile % tiles * tile_m + (which % 4 < 2 ? inset_m : tile_m - inset_m), y,
                     row * tile_m + ((which + 3) % 4 < 2 ? tile_m - inset_m : inset_m));
      };
      const auto top = [&](int which) { return corner(which, gap_m / 2 + bevel_m, 0); };
      const auto rim = [&](int which) { return corner(which, gap_m / 2, -depth_m); };
      const auto add_quad = [&](Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
        geometry.add_triangle({{a, b, c}});
        geometry.add_triangle({{a, c, d}});
      };
      add_quad(top(0), top(1), top(2), top(3));
      for (int side = 0; side < 4; ++side) add_quad(top(side), rim(side), rim(side + 1), top(side + 1));
    }
    return world_of(std::make_shared<const Level>(std::move(geometry)));
  }
};

double walkable_m2(const World& world) {
  double area_m2 = 0;
  for (const WalkablePolygon& polygon : world.polygons()) area_m2 += polygon.area_m2;
  return area_m2;
}

}  // namespace

TEST_CASE("A floor of bevelled tiles at any angle is one island without holes") {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random{seed};
    const double groove_m = random.between(0.04, 0.28);
    const double gap_m = groove_m * (seed % 3 == 0 ? random.unit() : 0);
    const TiledFloor floor{random.between(1.5, 4), (groove_m - gap_m) / 2, random.between(0.02, 0.38), gap_m,
                           seed % 10 == 0 ? 4.5 * static_cast<double>(seed) : random.between(0, 360)};
    CAPTURE(seed, floor.tile_m, floor.bevel_m, floor.depth_m, floor.gap_m, floor.yaw_deg);
    const std::shared_ptr<World> world = floor.world();
    CHECK(world->island_count() == 1);

    // A hole anywhere in a groove would push a body that stands beside it aside.
    for (int step = 0; step <= 20; ++step) {
      const double along_m = floor.tile_m * (0.5 + step / 10.0);
      for (const double across_m : {floor.tile_m, 2 * floor.tile_m}) {
        for (const Vec3& at : {floor.place(along_m, 0, across_m), floor.place(across_m, 0, along_m)}) {
          CAPTURE(along_m, across_m);
          CHECK(horizontal_distance(world->ground_at(at).value().at, at) < 1e-3);
        }
      }
    }
  }
}

TEST_CASE("A gap wider than a foot stays a gap") {
  const TiledFloor floor{.tile_m = 3, .gap_m = 0.34, .yaw_deg = GENERATE(0.0, 13.0, 45.0, 80.0)};
  CHECK(floor.world()->island_count() == 9);
}

TEST_CASE("The corners of a pit are not filled, at any angle") {
  const auto ring_m2 = [](double yaw_deg, bool pit) {
    const TiledFloor frame{.yaw_deg = yaw_deg};
    Geometry geometry;
    geometry.add_object({"ring"});
    for (int tile = 0; tile < 9; ++tile) {
      const int row = tile / 3;
      const auto corner = [&](int x, int z) { return frame.place(3.0 * (tile % 3 + x), 0, 3.0 * (row + z)); };
      if (tile == 4 && pit) continue;
      geometry.add_triangle({{corner(0, 0), corner(0, 1), corner(1, 1)}});
      geometry.add_triangle({{corner(0, 0), corner(1, 1), corner(1, 0)}});
    }
    const auto world = world_of(std::make_shared<const Level>(std::move(geometry)));
    // A body keeps its radius from the pit's very corner.
    if (pit) CHECK(distance(world->ground_at(frame.place(3, 0, 3)).value().at, frame.place(3, 0, 3)) > 0.25);
    return walkable_m2(*world);
  };
  const double yaw_deg = GENERATE(30.0, 45.0);
  CHECK(ring_m2(yaw_deg, false) - ring_m2(yaw_deg, true) > 3.6 * 3.6 - 0.5);
}

TEST_CASE("Nobody falls between planks, whatever lies under them") {
  const double depth_m = GENERATE(0.5, 0.9, 1.8, 30.0);
  std::string boxes = fmt::format("{{min: [0, {0}, 0], max: [4, {0}, 10]}}", -depth_m);
  for (int plank = 0; plank < 20; ++plank)
    boxes += fmt::format(", {{min: [0, -0.1, {}], max: [4, 0, {}]}}", plank * 0.5, plank * 0.5 + 0.3);
  const Played played = play("level: {boxes: [" + boxes + R"(]}
duration_s: 4
enemies: [{at: [1, 0, 1.4], patrol: [{at: [1, 0, 8.4], wait_s: 9}], set: {perception.sight_range_m: 0.1}}]
players: [{path: [{at: [3, 0, 1.4]}, {at: [3, 0, 8.4], speed_mps: 2}]}])");
  for (int tick = 0; tick <= 240; ++tick) {
    CAPTURE(depth_m, tick);
    for (const char* actor : {"enemy1", "player1"})
      REQUIRE(played.position(actor, tick / 60.0).y == Approx(0).margin(1e-6));
  }
  CHECK(near(played.position("enemy1", 4), {1, 0, 8.4}));
}

TEST_CASE("A rail higher than a step is no seam") {
  CHECK(world_of(floor_with("{min: [-20, 0, 0], max: [20, 0.6, 0.1]}"))->island_count() == 2);
}

}  // namespace lastseen::test
