#include "search/viewpoints/best_look.h"

namespace lastseen {
namespace {

bool is_full_circle(const YawArc& arc) { return arc.half_width_deg >= 180; }

WeightedYaw mean_direction(std::span<const WeightedArc> arcs) {
  Vec3 direction;
  double weight = 0;
  for (const WeightedArc& each : arcs) {
    direction = direction + direction_of(each.arc.centre_deg) * each.weight;
    weight += each.weight;
  }
  const bool cancels_out = !arcs.empty() && length(direction) < 1e-6;
  return {cancels_out ? arcs.front().arc.centre_deg : yaw_of(direction), weight};
}

}  // namespace

WeightedYaw best_look(std::span<const WeightedArc> arcs) {
  constexpr double kSameAngleDeg = 1e-6;
  std::optional<WeightedYaw> best;
  double best_width = 0;
  // The best interval starts where some arc starts.
  for (const WeightedArc& first : arcs) {
    if (is_full_circle(first.arc)) continue;
    const double start = first.arc.centre_deg - first.arc.half_width_deg;
    double weight = 0;
    double width = 360;
    for (const WeightedArc& other : arcs) {
      const double from_centre = wrap_deg(start - other.arc.centre_deg);
      if (std::abs(from_centre) > other.arc.half_width_deg + kSameAngleDeg) continue;
      weight += other.weight;
      if (!is_full_circle(other.arc)) width = std::min(width, other.arc.half_width_deg - from_centre);
    }
    if (!best || weight > best->weight + kRounding ||
        (weight >= best->weight - kRounding && width > best_width + kSameAngleDeg)) {
      best = WeightedYaw{wrap_deg(start + width / 2), weight};
      best_width = width;
    }
  }
  return best ? *best : mean_direction(arcs);
}

}  // namespace lastseen
