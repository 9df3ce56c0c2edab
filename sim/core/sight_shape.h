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

/// The space that an eye can see when nothing is in the way: its cone and its zones (P2, E1, E2).
/// Offsets are from the eye, in world axes. `factor` scales every range (E4).
class SightShape {
 public:
  explicit SightShape(const PerceptionSettings& settings);

  /// `tracked` is for a target that the last sample saw.
  bool contains(Vec3 offset, Vec3 facing, double factor, bool tracked = false) const;
  /// The highest awareness rate of the zones that hold `offset`; 1 if none does.
  double rate_at(Vec3 offset, Vec3 facing, double factor) const;
  /// The yaws at which the shape holds `offset`; none if it is too far, too high or too low for all of them.
  std::optional<YawArc> yaws_that_see(Vec3 offset, double factor) const;
  /// Whether there are any, which needs no trigonometry.
  bool some_yaw_sees(Vec3 offset, double factor) const;
  /// Whether `offset` is within the range of the cone or of a zone, whatever the facing.
  bool in_range(Vec3 offset, double factor) const;
  /// Nothing is ever seen from farther away, horizontally. It is not in proportion to `factor`, which leaves widths.
  double reach_m(double factor = 1) const;

 private:
  bool within_limits(Vec3 offset, double distance_m, double range_m) const;
  bool cone_can_face(Vec3 offset, double factor) const;

  const PerceptionSettings& settings_;
  double cos_half_angle_;
  double tracked_range_m_;
};

}  // namespace lastseen
