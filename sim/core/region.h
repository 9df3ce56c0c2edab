#pragma once

#include "core/angles.h"
#include "core/level_queries.h"

namespace lastseen {

inline Box cube_about(Vec3 centre, double edge_m) {
  const Vec3 half{edge_m / 2, edge_m / 2, edge_m / 2};
  return {centre - half, centre + half};
}

/// The first ground that `accept` takes, from the region's middle outward. Storeys near the height `near_y` come first.
template <typename Accept>
std::optional<Ground> find_ground_in(LevelQueries& level, const Box& region, double near_y, const Accept& accept) {
  constexpr int kRings = 6;
  const Vec3 half = region.size() / 2;
  const Vec3 middle{region.centre().x, std::clamp(near_y, region.min.y, region.max.y), region.centre().z};
  const double vertical_m = std::max(middle.y - region.min.y, region.max.y - middle.y);
  for (int ring = 0; ring <= kRings; ++ring) {
    const int points = std::max(1, 6 * ring);
    for (int point = 0; point < points; ++point) {
      const Vec3 direction = direction_of(360.0 * point / points) * (static_cast<double>(ring) / kRings);
      const auto ground = level.project(middle + Vec3{direction.x * half.x, 0, direction.z * half.z}, vertical_m);
      if (ground && accept(*ground)) return ground;
    }
  }
  return std::nullopt;
}

}  // namespace lastseen
