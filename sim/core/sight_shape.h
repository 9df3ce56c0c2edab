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

/// Someone whom a gaze is to keep in view.
struct Figure {
  Vec3 middle;
  double half_height_m = 0;

  static Figure standing_at(Vec3 feet, double height_m) { return {raised(feet, height_m / 2), height_m / 2}; }
};

/// A plain cone about all that an eye can see. It holds no offset whose `dot` with `axis` is less than `cosine` times
/// its length.
struct OuterCone {
  Vec3 axis;
  double cosine = -1;
  /// Whether that length is the one seen from above.
  bool level = false;
};

/// Whether a cone at this pitch reaches both straight up and straight down, so that it never needs to tilt.
bool sees_all_heights(const PerceptionSettings& settings, double pitch_deg);
/// Of the cone and the zones, straight ahead.
double longest_range_m(const PerceptionSettings& settings);

/// The space that an eye can see when nothing is in the way: its cone and its zones (P2, E1, E2).
/// Offsets are from the eye, in world axes. `factor` scales every range (E4).
class SightShape {
 public:
  /// `post_pitch_deg` counts unless the settings have a pitch.
  explicit SightShape(const PerceptionSettings& settings, double post_pitch_deg = 0);

  const Pitch& resting_pitch() const { return rest_; }
  /// The least tilt that shows all of the figure to an eye that faces it, or else as much as can be shown (G2).
  Pitch pitch_for(const Figure& figure, Vec3 eye) const;
  /// Whether some yaw shows the figure's middle, at rest or with the gaze tilted for it.
  bool can_show(const Figure& figure, Vec3 eye, double factor) const;

  /// `facing` is level. `tracked` is for a target that the last sample saw.
  bool contains(Vec3 offset, Vec3 facing, const Pitch& pitch, double factor, bool tracked = false) const;
  /// False only if it holds no point on a player whose feet are at `offset`. It is much quicker than to ask for each.
  bool may_hold_column(Vec3 offset, Vec3 facing, const Pitch& pitch, double factor) const;
  /// For a target that is not tracked.
  OuterCone outer_cone(Vec3 facing, const Pitch& pitch) const;
  /// The highest awareness rate of the zones that hold `offset`; 1 if none does.
  double rate_at(Vec3 offset, Vec3 facing, double factor) const;
  /// The yaws at which the shape holds `offset`; none if it is too far, too high or too low for all of them. It leaves
  /// out what only the rim of a flat end reaches.
  std::optional<YawArc> yaws_that_see(Vec3 offset, const Pitch& pitch, double factor) const;
  /// Whether `offset` is within the range of the cone or of a zone, whatever the facing.
  bool in_range(Vec3 offset, double factor) const {
    return dot(offset, offset) <= longest_range_m_ * longest_range_m_ * factor * factor;
  }
  /// Nothing is ever seen from farther away, horizontally. It is not in proportion to `factor`, which leaves widths.
  double reach_m(double factor = 1) const;

 private:
  bool within_limits(Vec3 offset, double distance_m, double range_m) const;
  bool within_angles(Vec3 offset, double distance_m, Vec3 facing, const Pitch& pitch) const;
  bool within_vertical_angle(Vec3 offset, double distance_m, const Pitch& pitch) const;
  bool cone_can_face(Vec3 offset, const Pitch& pitch, double factor) const;
  /// Without zones, this needs no trigonometry.
  bool some_yaw_sees(Vec3 offset, const Pitch& pitch, double factor) const;

  const PerceptionSettings& settings_;
  bool round_;
  double cos_half_angle_;
  double cos_half_vertical_;
  Pitch rest_;
  bool tilts_;
  double rim_factor_;
  double longest_range_m_;
  double tracked_range_m_;
};

}  // namespace lastseen
