#include "world/foothold.h"

#include "core/angles.h"

namespace lastseen {

std::optional<Vec3> find_foothold(const Level& level, Vec3 point, double above_m, double below_m, double step_m) {
  const std::optional<Vec3> floor = level.floor(point, above_m, below_m);
  if (floor && floor->y >= point.y - step_m) return floor;

  // Half a metre spans the crossing of two gaps, and the probes find the bars of a grate.
  constexpr double kProbeM = 0.02;
  constexpr int kProbes = 25;
  constexpr int kWays = 16;
  const double edge_below_m = floor ? point.y - floor->y - step_m : below_m;
  for (int way = 0; way < kWays; ++way) {
    const Vec3 across = direction_of(way * 180.0 / kWays) * kProbeM;
    int probes = 0;
    const auto edge_toward = [&](double sign) -> std::optional<Vec3> {
      for (int out = 1; ++probes <= kProbes; ++out) {
        if (const auto edge = level.floor(point + across * (sign * out), above_m, edge_below_m)) return edge;
      }
      return std::nullopt;
    };
    const std::optional<Vec3> one = edge_toward(1);
    const std::optional<Vec3> other = edge_toward(-1);
    if (one && other) return Vec3{point.x, std::min(one->y, other->y), point.z};
  }
  return floor;
}

}  // namespace lastseen
