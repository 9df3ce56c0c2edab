#include <catch2/catch.hpp>

#include "core/random.h"
#include "world/crossing.h"

namespace lastseen::test {
namespace {

/// Often on a whole or half metre, where cells and boxes have their edges.
Vec3 random_point(Random& random, Vec3 origin, double size_m) {
  const auto axis = [&] {
    const double metres = random.between(0, size_m);
    return random.below(3) == 0 ? std::round(metres * 2) / 2 : metres;
  };
  return origin + Vec3{axis(), axis(), axis()};
}

/// Boxes and triangles of every size, and a stack of sheets too tall for the floor grid.
Geometry random_heap(Random& random, Vec3 origin) {
  Geometry geometry;
  const int solid = geometry.add_object({"solid"});
  const int glass = geometry.add_object({"glass", true});
  for (int count = 0; count < 60; ++count) {
    const Vec3 at = random_point(random, origin, 20);
    const double size_m = count % 10 == 0 ? 20 : 2;
    geometry.add_box({at, random_point(random, at, 3)}, count % 4 == 0 ? glass : solid);
    geometry.add_triangle({{at, random_point(random, at, size_m), random_point(random, at, -size_m)}, solid});
    geometry.add_box({origin + Vec3{1, count / 4.0, 1}, origin + Vec3{3, count / 4.0, 3}}, solid);
  }
  return geometry;
}

Crossing nearest_of_all(const Geometry& geometry, const Segment& segment) {
  Crossing nearest;
  for (unsigned index = 0; index < geometry.triangles.size(); ++index) {
    const std::optional<Crossing> crossing = find_crossing(geometry, segment, index);
    if (crossing && crossing->before(nearest)) nearest = *crossing;
  }
  return nearest;
}

}  // namespace

TEST_CASE("The floor grid and the ray hints give what a test of every triangle gives") {
  const Vec3 origin = GENERATE(Vec3{}, Vec3{5000, -300, -70000});
  Random random{1};
  const Level level(random_heap(random, origin));
  const Geometry& geometry = level.geometry();
  RayHints hints;
  int floors = 0;
  int blocked = 0;
  constexpr int kRays = 2000;
  for (int ray = 0; ray < kRays; ++ray) {
    const Vec3 from = random_point(random, origin, 22);
    const Crossing under =
        nearest_of_all(geometry, {raised(from, 1 + kEndClearanceM), {0, -(5 + 2 * kEndClearanceM), 0}});
    const std::optional<Vec3> floor = level.floor(from, 1, 4);
    REQUIRE(floor.has_value() == under.found());
    if (floor) REQUIRE(floor->y == under.point(geometry).y);
    floors += floor ? 1 : 0;

    const Vec3 to = random_point(random, from, 4);
    for (const Blocks blocks : {Blocks::Sight, Blocks::Sight, Blocks::Walking, Blocks::Sight}) {
      const bool expected = nearest_of_all(geometry, Segment::open(from, to, blocks)).found();
      REQUIRE(level.blocked(from, to, blocks, hints) == expected);
    }
    blocked += level.blocked(from, to, Blocks::Sight) ? 1 : 0;
  }
  CHECK((floors > kRays / 20 && floors < kRays / 2));
  CHECK((blocked > kRays / 20 && blocked < kRays / 2));
}

}  // namespace lastseen::test
