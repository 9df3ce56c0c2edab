#include "core/sight_shape.h"

namespace lastseen {
namespace {

double half_vertical_deg(const PerceptionSettings& settings) {
  return (settings.vertical_fov_deg > 0 ? settings.vertical_fov_deg : settings.fov_deg) / 2;
}

/// How much farther than its range the rim of a flat end is. It has a limit, as a cone of 180° has no rim.
double rim_factor(const PerceptionSettings& settings) {
  constexpr double kLeastCosine = 0.2;
  if (settings.far_end == FarEnd::Round) return 1;
  const double upright = settings.vertical_fov_deg > 0 ? cos_deg(settings.vertical_fov_deg / 2) : 1;
  return 1 / std::max(kLeastCosine, cos_deg(settings.fov_deg / 2) * upright);
}

}  // namespace

bool sees_all_heights(const PerceptionSettings& settings, double pitch_deg) {
  return half_vertical_deg(settings) >= 90 + std::abs(pitch_deg);
}

double longest_range_m(const PerceptionSettings& settings) {
  double range_m = settings.sight_range_m;
  for (const Zone& zone : settings.zones) range_m = std::max(range_m, zone.range_m);
  return range_m;
}

SightShape::SightShape(const PerceptionSettings& settings, double post_pitch_deg)
    : settings_(settings),
      round_(settings.vertical_fov_deg == 0),
      cos_half_angle_(cos_deg(settings.fov_deg / 2)),
      cos_half_vertical_(round_ ? cos_half_angle_ : cos_deg(settings.vertical_fov_deg / 2)),
      rest_(Pitch::of(settings.pitch_deg.value_or(post_pitch_deg))),
      tilts_(settings.max_tilt_deg > 0 && !sees_all_heights(settings, rest_.degrees)),
      rim_factor_(rim_factor(settings)),
      longest_range_m_(longest_range_m(settings)),
      tracked_range_m_(std::max(settings.sight_range_m, settings.lose_sight_range_m)) {}

Pitch SightShape::pitch_for(const Figure& figure, Vec3 eye) const {
  if (!tilts_) return rest_;
  const Vec3 offset = figure.middle - eye;
  const double least_deg = pitch_of(raised(offset, figure.half_height_m)) - half_vertical_deg(settings_);
  const double most_deg = pitch_of(raised(offset, -figure.half_height_m)) + half_vertical_deg(settings_);
  const double wanted_deg = least_deg <= most_deg ? std::clamp(rest_.degrees, least_deg, most_deg) : pitch_of(offset);
  return Pitch::of(
      std::clamp(wanted_deg, rest_.degrees - settings_.max_tilt_deg, rest_.degrees + settings_.max_tilt_deg));
}

bool SightShape::can_show(const Figure& figure, Vec3 eye, double factor) const {
  const Vec3 offset = figure.middle - eye;
  return some_yaw_sees(offset, rest_, factor) || (tilts_ && some_yaw_sees(offset, pitch_for(figure, eye), factor));
}

double SightShape::reach_m(double factor) const {
  double reach_m = tracked_range_m_ * rim_factor_ * factor;
  for (const Zone& zone : settings_.zones) reach_m = std::max(reach_m, zone.reach_m(factor));
  return reach_m;
}

bool SightShape::within_limits(Vec3 offset, double distance_m, double range_m) const {
  return distance_m <= range_m + kRounding && distance_m >= settings_.near_range_m - kRounding &&
         offset.y <= settings_.top_cutoff_m + kRounding && -offset.y <= settings_.bottom_cutoff_m + kRounding;
}

bool SightShape::within_vertical_angle(Vec3 offset, double distance_m, const Pitch& pitch) const {
  return length(horizontal(offset)) * pitch.cosine + offset.y * pitch.sine >=
         cos_half_vertical_ * distance_m - kRounding;
}

bool SightShape::within_angles(Vec3 offset, double distance_m, Vec3 facing, const Pitch& pitch) const {
  const double ahead_m = dot(offset, facing);
  if (round_) return ahead_m * pitch.cosine + offset.y * pitch.sine >= cos_half_angle_ * distance_m - kRounding;
  return ahead_m >= cos_half_angle_ * length(horizontal(offset)) - kRounding &&
         within_vertical_angle(offset, distance_m, pitch);
}

bool SightShape::contains(Vec3 offset, Vec3 facing, const Pitch& pitch, double factor, bool tracked) const {
  if (factor == 0) return false;
  const double distance_m = length(offset);
  if (tracked && settings_.follow_target && distance_m <= reach_m(factor) + kRounding) return true;
  const double range_m = (tracked ? tracked_range_m_ : settings_.sight_range_m) * factor;
  if (within_limits(offset, distance_m, range_m * rim_factor_) && within_angles(offset, distance_m, facing, pitch) &&
      (rim_factor_ == 1 || dot(offset, facing) * pitch.cosine + offset.y * pitch.sine <= range_m + kRounding)) {
    return true;
  }
  return std::ranges::any_of(settings_.zones, [&](const Zone& zone) { return zone.contains(offset, facing, factor); });
}

bool SightShape::may_hold_column(Vec3 offset, Vec3 facing, const Pitch& pitch, double factor) const {
  if (!settings_.zones.empty()) return true;
  const double level_m = length(horizontal(offset));
  const bool yaw_decides = !round_ || (pitch.sine == 0 && cos_half_angle_ >= 0);
  return level_m <= settings_.sight_range_m * rim_factor_ * factor + kRounding &&
         (!yaw_decides || dot(offset, facing) >= cos_half_angle_ * level_m - 2 * settings_.sight_width_m - kRounding);
}

OuterCone SightShape::outer_cone(Vec3 facing, const Pitch& pitch) const {
  if (!settings_.zones.empty()) return {};
  return {round_ ? raised(facing * pitch.cosine, pitch.sine) : facing, cos_half_angle_, !round_};
}

double SightShape::rate_at(Vec3 offset, Vec3 facing, double factor) const {
  std::optional<double> rate;
  for (const Zone& zone : settings_.zones) {
    if (zone.contains(offset, facing, factor)) rate = std::max(rate.value_or(0), zone.rate);
  }
  return rate.value_or(1);
}

bool SightShape::some_yaw_sees(Vec3 offset, const Pitch& pitch, double factor) const {
  if (factor == 0 || !settings_.zones.empty()) return yaws_that_see(offset, pitch, factor).has_value();
  return cone_can_face(offset, pitch, factor);
}

bool SightShape::cone_can_face(Vec3 offset, const Pitch& pitch, double factor) const {
  const double distance_m = length(offset);
  return within_limits(offset, distance_m, settings_.sight_range_m * factor) &&
         within_vertical_angle(offset, distance_m, pitch);
}

std::optional<YawArc> SightShape::yaws_that_see(Vec3 offset, const Pitch& pitch, double factor) const {
  if (factor == 0) return std::nullopt;
  std::optional<double> half_width_deg;
  if (cone_can_face(offset, pitch, factor)) {
    const double level_m = length(horizontal(offset)) * (round_ ? pitch.cosine : 1);
    const double needed =
        (round_ ? cos_half_angle_ * length(offset) - offset.y * pitch.sine : cos_half_angle_ * level_m) - kRounding;
    half_width_deg = needed <= -level_m ? 180 : acos_deg(needed / level_m);
  }
  for (const Zone& zone : settings_.zones)
    half_width_deg = std::max(half_width_deg, zone.half_width_deg(offset, factor));
  return half_width_deg ? std::optional(YawArc{yaw_of(offset), *half_width_deg}) : std::nullopt;
}

}  // namespace lastseen
