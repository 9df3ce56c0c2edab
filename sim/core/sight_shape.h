#pragma once

#include <optional>

#include "core/angles.h"
#include "core/preset.h"

namespace lastseen {

/// The yaws within `half_width_deg` of `centre_deg`. A half width of 180 holds them all.
struct YawArc {
  double centre_deg = 0;
  double half_width_deg = 0;
};

/// The space that an eye can see when nothing is in the way (P2). Offsets are from the eye, in world axes.
class SightShape {
 public:
  explicit SightShape(const PerceptionSettings& settings)
      : range_m_(settings.sight_range_m), cos_half_angle_(cos_deg(settings.fov_deg / 2)) {}

  bool contains(Vec3 offset, Vec3 facing) const {
    const double reach = length(offset);
    return reach <= range_m_ + kRounding && dot(offset, facing) >= cos_half_angle_ * reach - kRounding;
  }

  /// The yaws at which the shape holds `offset`; none if it is too far, too high or too low for all of them.
  std::optional<YawArc> yaws_that_see(Vec3 offset) const {
    const double reach = length(offset);
    const double level_reach = length(horizontal(offset));
    const double needed = cos_half_angle_ * reach - kRounding;
    if (reach > range_m_ + kRounding || needed > level_reach) return std::nullopt;
    return YawArc{yaw_of(offset), needed <= -level_reach ? 180 : acos_deg(needed / level_reach)};
  }

 private:
  double range_m_;
  double cos_half_angle_;
};

}  // namespace lastseen
