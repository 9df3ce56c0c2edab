#include <catch2/catch.hpp>

#include "core/random.h"
#include "world/crossing.h"
#include "world/fan/fan_caster.h"
#include "world/memo.h"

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

TEST_CASE("Fans give what a test of every triangle gives, in vectors of each width") {
  const Vec3 origin = GENERATE(Vec3{}, Vec3{5000, -300, -70000});
  const int bits = GENERATE(128, 256, 512);
  Random random{2};
  const Level level(random_heap(random, origin));
  const Geometry& geometry = level.geometry();
  FanCaster caster(level, bits);
  REQUIRE(caster.has_vectors());
  int blocked = 0;
  int spared = 0;
  constexpr int kFans = 60;
  for (int count = 0; count < kFans; ++count) {
    const Vec3 corner = random_point(random, origin, 20);
    Fan fan;
    for (size_t ray = 0; ray < kFanWidth; ++ray) fan.eyes.set(ray, random_point(random, corner, 2));
    Occluders occluders;
    const Vec3 first = random_point(random, corner, 5);
    // One at an eye, and one so near the first that what hid that one is tried again.
    for (const Vec3 to : {first, fan.eyes[3], raised(first, 0.5)}) {
      const Blocks blocks = random.below(2) == 0 ? Blocks::Sight : Blocks::Walking;
      const auto asked = static_cast<RaySet>(random.bits() | random.bits()) & 0xffffU;
      RaySet expected = 0;
      for_each_ray(asked, [&](size_t ray) {
        if (!nearest_of_all(geometry, Segment::open(fan.eyes[ray], to, blocks)).found()) expected |= 1U << ray;
      });
      const RaySet left = caster.past_occluders(fan, asked, {to}, blocks, occluders);
      REQUIRE(caster.clear(fan, left, {to}, blocks, occluders) == expected);
      blocked += std::popcount(asked & ~expected);
      spared += std::popcount(asked & ~left);
    }
  }
  CHECK((blocked > 3 * kFans && blocked < 30 * kFans));
  CHECK(spared > kFans);
}

TEST_CASE("Vectors judge a surface at a ray's very end, or along it, as the scalar test does") {
  const FanKernels tests = FanKernels::widest(GENERATE(128, 256, 512));
  Geometry geometry;
  geometry.add_triangle({{Vec3{0, 0, 0}, Vec3{4, 0, 0}, Vec3{0, 0, 4}}, geometry.add_object({"floor"})});
  const std::array heights{0.0, 1e-9, 0.999e-6, 1e-6, 1.001e-6, 2e-6, 1e-3, 3.0};
  // Inside, on an edge, and just within and beyond its slack.
  for (const double x : {1.0, 0.0, -3e-9, -5e-9}) {
    Fan fan;
    for (size_t ray = 0; ray < kFanWidth; ++ray) fan.eyes.set(ray, {x, heights[ray / 2], ray % 2 == 0 ? 1.0 : 1.5});
    for (const double depth : heights) {
      const Vec3 to{x, -depth, 1};
      RaySet expected = 0;
      for_each_ray(0xffffU, [&](size_t ray) {
        if (find_crossing(geometry, Segment::open(fan.eyes[ray], to, Blocks::Sight), 0)) expected |= 1U << ray;
      });
      CAPTURE(x, depth);
      CHECK(tests.crossing(fan, 0xffffU, {to}, geometry.triangles.front()) == expected);
    }
  }
}

TEST_CASE("A memo answers only the very question that it was asked") {
  int worked_out = 0;
  const auto count = [&] { return ++worked_out; };
  Memo<int> memo(true);
  CHECK(memo.get({}, {}, 0, count) == 1);
  CHECK(memo.get({}, {}, 0, count) == 1);
  CHECK(memo.get({}, {}, 1, count) == 2);
  CHECK(memo.get({}, {0, 1e-300, 0}, 1, count) == 3);
  Memo<int> unused(false);
  CHECK(unused.get({}, {}, 0, count) == 4);
  CHECK(unused.get({}, {}, 0, count) == 5);
}

}  // namespace lastseen::test
