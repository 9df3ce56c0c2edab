#include "enemy/body.h"

namespace lastseen {

Vec3 stride_to(LevelQueries& level, const BodySettings& body, Vec3 feet, Vec3 toward) {
  // A step, and the slope over one stride; never so high that the ray starts above the ceiling.
  const double slope = sin_deg(body.slope_deg) / cos_deg(body.slope_deg);
  const double rise_m = std::min(body.step_m + 0.1 + kStrideM * slope, 0.9 * body.height_m);
  const Vec3 level_stride{toward.x, feet.y, toward.z};
  if (const auto floor = level.floor(level_stride, rise_m, rise_m)) return *floor;
  // A crack in the floor, or a drop that the navmesh smoothed over.
  const std::optional<Ground> ground = level.project(level_stride, body.height_m);
  return {toward.x, ground ? ground->at.y : feet.y, toward.z};
}

void Body::place(Vec3 feet, double yaw_deg) {
  feet_ = feet;
  yaw_deg_ = wrap_deg(yaw_deg);
  face(yaw_deg_);
}

void Body::follow(const Route& route) {
  corners_ = route.corners;
  next_corner_ = 1;
  wanted_yaw_deg_ = yaw_deg_;
  start_leg();
}

void Body::face(double yaw_deg) {
  corners_.clear();
  wanted_yaw_deg_ = wrap_deg(yaw_deg);
}

void Body::face_point(Vec3 point) {
  face(horizontal_distance(point, feet_) > kRounding ? yaw_of(point - feet_) : yaw_deg_);
}

void Body::start_leg() {
  if (!walking()) return;
  const Vec3 leg = corners_[next_corner_] - corners_[next_corner_ - 1];
  leg_m_ = length(leg);
  along_leg_m_ = 0;
  if (length(horizontal(leg)) > 1e-3) wanted_yaw_deg_ = wrap_deg(yaw_of(leg));
}

void Body::move() {
  const BodySettings& settings = context_.preset.body;
  const int tick_hz = context_.squad.clock.tick_hz;
  if (yaw_deg_ != wanted_yaw_deg_) {
    const double most_deg = settings.turn_rate_dps / tick_hz;
    // A half turn goes the same way whichever way its angle was rounded.
    double turn_deg = wrap_deg(wanted_yaw_deg_ - yaw_deg_);
    if (turn_deg < -180 + 1e-4) turn_deg += 360;
    yaw_deg_ = std::abs(turn_deg) <= most_deg + kRounding ? wanted_yaw_deg_
                                                          : wrap_deg(yaw_deg_ + std::copysign(most_deg, turn_deg));
  }
  if (walking()) walk(settings.speed_mps / tick_hz);
}

void Body::walk(double metres) {
  while (walking() && metres > 0) {
    const double stride_m = std::min({metres, kStrideM, leg_m_ - along_leg_m_});
    metres -= stride_m;
    along_leg_m_ += stride_m;
    walked_m_ += stride_m;
    if (along_leg_m_ >= leg_m_ - kRounding) {
      feet_ = corners_[next_corner_++];
      start_leg();
    } else {
      const Vec3 on_leg = lerp(corners_[next_corner_ - 1], corners_[next_corner_], along_leg_m_ / leg_m_);
      feet_ = stride_to(context_.level, context_.preset.body, feet_, on_leg);
    }
  }
}

}  // namespace lastseen
