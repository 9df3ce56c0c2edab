#include "search/viewpoints/patterns.h"

#include <array>
#include <bit>

#include "core/angles.h"

namespace lastseen {
namespace {

double alternating_sign(int index) { return index % 2 == 0 ? 1 : -1; }

/// Alternates sides and moves outward, ending at 1 or -1.
double fan_share(int index, int count) {
  const int pair = index / 2 + 1;
  const int pairs = (count + 1) / 2;
  return alternating_sign(index) * pair / pairs;
}

}  // namespace

Vec3 radial_offset(int index, double axis_yaw_deg, double radius_m) {
  // Each round takes the directions between those of the rounds before it, first at half the radius, then at all of it.
  const int round_start = index < 8 ? 0 : static_cast<int>(std::bit_floor(static_cast<unsigned>(index)));
  const int directions = std::max(4, round_start / 2);
  const int place = (index - round_start) % directions;
  const int pair = place / 2;
  constexpr std::array<double, 4> kFirstRound{0, 90, -90, 180};
  const double angle = round_start == 0 ? kFirstRound[static_cast<size_t>(place)]
                                        : alternating_sign(place) * (2 * pair + 1) * 180 / directions;
  return direction_of(axis_yaw_deg + angle) * (index - round_start < directions ? radius_m / 2 : radius_m);
}

Vec3 cover_ray_direction(int index, int count, Vec3 axis, double half_angle_deg) {
  if (index == 0) return axis;
  const Vec3 side = direction_of(yaw_of(axis) + 90);
  // Walls stand left and right; the last fifth of the rays go up and down for low cover and other storeys.
  const int vertical_rays = (count - 1) / 5;
  const int level_rays = count - 1 - vertical_rays;
  const bool level = index <= level_rays;
  const double angle = half_angle_deg * (level ? fan_share(index - 1, level_rays)
                                               : fan_share(index - 1 - level_rays, vertical_rays) / 2);
  return axis * cos_deg(angle) + (level ? side : cross(axis, side)) * sin_deg(angle);
}

Vec3 viewpoint_offset(int index, int count, double axis_yaw_deg, double reach_m) {
  // No viewpoint lies straight back along the axis. It would be the cheapest to reach and would often see every
  // guess, but from the side that the enemy was on already, so that it shows nothing between them.
  constexpr double kHalfArcDeg = 150;
  constexpr double kInnerShare = 0.35;
  const int inner = (count + 1) / 2;
  if (index >= inner)
    return direction_of(axis_yaw_deg + kHalfArcDeg * fan_share(index - inner, count - inner)) * reach_m;
  const double angle = index == 0 ? 0 : kHalfArcDeg * fan_share(index - 1, inner - 1);
  return direction_of(axis_yaw_deg + angle) * (reach_m * kInnerShare);
}

}  // namespace lastseen
