#include "core/sight_check.h"

#include <catch2/catch.hpp>

#include "support/play.h"

namespace lastseen::test {

TEST_CASE("A sight check gives the furthest stage that any point of the body reaches") {
  // The eye is 1.7 m high, and looks along z. A wall 1.5 m high stands 9 m ahead.
  const std::shared_ptr<World> world = world_of(floor_with("{min: [-1, 0, 9], max: [1, 1.5, 9.2]}"));
  const PerceptionSettings settings{.sight_range_m = 15, .fov_deg = 90};
  const Sensor sensor{.eye = {0, 1.7, 0}, .facing = {0, 0, 1}};
  const auto check = [&](SightTarget target) {
    target.shares = settings.sight_points;
    return check_sight(SightShape(settings), sensor, target, rays_in(*world));
  };
  using enum SightStage;
  CHECK(check({{0, 0, 16}, 1.8}).stage == OutOfRange);
  CHECK(check({.feet = {0, 0, 8}, .height_m = 1.8, .visibility = 0.5}).stage == OutOfRange);
  CHECK(check({{8, 0, 2}, 1.8}).stage == OutsideCone);
  CHECK(check({{0, 0, 10}, 1.1}).stage == Hidden);
  CHECK(check({.feet = {1, 0, 10}, .height_m = 1.1, .width_m = 0.4}).stage == Seen);
  // The middle, which is tried first, is behind the wall.
  const SightResult standing = check({{0, 0, 10}, 1.8});
  CHECK(standing.seen());
  CHECK(near(standing.point, {0, 0.9 * 1.8, 10}));
}

}  // namespace lastseen::test
