#include "core/sight_shape.h"

namespace lastseen {

SightShape::SightShape(const PerceptionSettings& settings)
    : settings_(settings),
      cos_half_angle_(cos_deg(settings.fov_deg / 2)),
      tracked_range_m_(std::max(settings.sight_range_m, settings.lose_sight_range_m)) {}

double SightShape::reach_m(double factor) const {
  double reach_m = tracked_range_m_ * factor;
  for (const Zone& zone : settings_.zones) reach_m = std::max(reach_m, zone.reach_m(factor));
  return reach_m;
}

bool SightShape::within_limits(Vec3 offset, double distance_m, double range_m) const {
  return distance_m <= range_m + kRounding && distance_m >= settings_.near_range_m - kRounding &&
         offset.y <= settings_.top_cutoff_m + kRounding && -offset.y <= settings_.bottom_cutoff_m + kRounding;
}

bool SightShape::contains(Vec3 offset, Vec3 facing, double factor, bool tracked) const {
  if (factor == 0) return false;
  const double distance_m = length(offset);
  if (tracked && settings_.follow_target && distance_m <= reach_m(factor) + kRounding) return true;
  if (within_limits(offset, distance_m, (tracked ? tracked_range_m_ : settings_.sight_range_m) * factor) &&
      dot(offset, facing) >= cos_half_angle_ * distance_m - kRounding) {
    return true;
  }
  return std::ranges::any_of(settings_.zones, [&](const Zone& zone) { return zone.contains(offset, facing, factor); });
}

bool SightShape::in_range(Vec3 offset, double factor) const {
  const auto reaches = [&](double range_m) { return dot(offset, offset) <= range_m * range_m * factor * factor; };
  return reaches(settings_.sight_range_m) || std::ranges::any_of(settings_.zones, reaches, &Zone::range_m);
}

double SightShape::rate_at(Vec3 offset, Vec3 facing, double factor) const {
  std::optional<double> rate;
  for (const Zone& zone : settings_.zones) {
    if (zone.contains(offset, facing, factor)) rate = std::max(rate.value_or(0), zone.rate);
  }
  return rate.value_or(1);
}

bool SightShape::some_yaw_sees(Vec3 offset, double factor) const {
  if (factor == 0 || !settings_.zones.empty()) return yaws_that_see(offset, factor).has_value();
  return cone_can_face(offset, factor);
}

bool SightShape::cone_can_face(Vec3 offset, double factor) const {
  const double distance_m = length(offset);
  return within_limits(offset, distance_m, settings_.sight_range_m * factor) &&
         cos_half_angle_ * distance_m - kRounding <= length(horizontal(offset));
}

std::optional<YawArc> SightShape::yaws_that_see(Vec3 offset, double factor) const {
  if (factor == 0) return std::nullopt;
  std::optional<double> half_width_deg;
  if (cone_can_face(offset, factor)) {
    const double level_m = length(horizontal(offset));
    const double needed = cos_half_angle_ * length(offset) - kRounding;
    half_width_deg = needed <= -level_m ? 180 : acos_deg(needed / level_m);
  }
  for (const Zone& zone : settings_.zones)
    half_width_deg = std::max(half_width_deg, zone.half_width_deg(offset, factor));
  return half_width_deg ? std::optional(YawArc{yaw_of(offset), *half_width_deg}) : std::nullopt;
}

}  // namespace lastseen
