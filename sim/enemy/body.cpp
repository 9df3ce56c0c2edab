#include "enemy/body.h"

namespace lastseen {

Stride::Stride(const BodySettings& body) : height_m_(body.height_m) {
  // A step, and the slope over one stride; never so high that the ray starts above the ceiling.
  const double slope = sin_deg(body.slope_deg) / cos_deg(body.slope_deg);
  rise_m_ = std::min(body.step_m + 0.1 + kStrideM * slope, 0.9 * body.height_m);
}

Vec3 Stride::to(LevelQueries& level, Vec3 feet, Vec3 toward) const {
  const Vec3 level_stride{toward.x, feet.y, toward.z};
  if (const auto floor = level.foothold(level_stride, rise_m_, rise_m_)) return *floor;
  // A drop that the navmesh smoothed over.
  const std::optional<Ground> ground = level.project(level_stride, height_m_);
  return {toward.x, ground ? ground->at.y : feet.y, toward.z};
}

void Body::place(Vec3 feet, double yaw_deg) {
  feet_ = feet;
  yaw_deg_ = wrap_deg(yaw_deg);
  sensor_yaw_deg_ = yaw_deg_;
  past_yaws_.clear();
  link_.reset();
  face(yaw_deg_);
}

Sensor Body::sensor() const {
  Vec3 eye = context_.sees_from_muzzle() ? context_.muzzle_at(feet_, yaw_deg_) : context_.eye_at(feet_);
  if (camera_) eye = feet_;
  if (facing_yaw_deg_ != sensor_yaw_deg_) facing_ = direction_of(facing_yaw_deg_.emplace(sensor_yaw_deg_));
  return {eye, facing_, feet_, context_.condition.alerted, context_.condition.senses};
}

void Body::follow(const Route& route, double most_m) {
  walk_limit_m_ = walked_m_ + most_m;
  strafing_ = false;
  route_ = route;
  next_corner_ = 1;
  wanted_yaw_deg_ = yaw_deg_;
  start_leg();
}

void Body::face(double yaw_deg) {
  route_.clear();
  wanted_yaw_deg_ = wrap_deg(yaw_deg);
}

double Body::yaw_toward(Vec3 point) const {
  return horizontal_distance(point, feet_) > kRounding ? wrap_deg(yaw_of(point - feet_)) : yaw_deg_;
}

void Body::face_point(Vec3 point) { face(yaw_toward(point)); }

void Body::strafe(Vec3 point) {
  strafing_ = true;
  wanted_yaw_deg_ = yaw_toward(point);
}

void Body::start_leg() {
  if (next_corner_ >= route_.corners.size()) return;
  const Vec3 leg = route_.corners[next_corner_] - route_.corners[next_corner_ - 1];
  leg_m_ = length(leg);
  along_leg_m_ = 0;
  if (!strafing_ && length(horizontal(leg)) > 1e-3) wanted_yaw_deg_ = wrap_deg(yaw_of(leg));
}

void Body::move() {
  const Condition& condition = context_.condition;
  if (yaw_deg_ != wanted_yaw_deg_ && !condition.stunned) turn();
  if (!past_yaws_.empty() && past_yaws_.front().sensed_from <= context_.now() + 1) {
    sensor_yaw_deg_ = past_yaws_.front().degrees;
    past_yaws_.erase(past_yaws_.begin());
  }
  if (!walking() || condition.rooted) return;
  const double step_m = context_.preset.body.speed_mps * condition.speed_factor / context_.squad.clock.tick_hz;
  const double left_m = link_ ? cross_link(step_m) : step_m;
  walk(std::min(left_m, walk_limit_m_ - walked_m_));
}

void Body::turn() {
  const double most_deg = context_.preset.body.turn_rate_dps / context_.squad.clock.tick_hz;
  // A half turn goes the same way whichever way its angle was rounded.
  double turn_deg = wrap_deg(wanted_yaw_deg_ - yaw_deg_);
  if (turn_deg < -180 + 1e-4) turn_deg += 360;
  yaw_deg_ = std::abs(turn_deg) <= most_deg + kRounding ? wanted_yaw_deg_
                                                        : wrap_deg(yaw_deg_ + std::copysign(most_deg, turn_deg));
  if (lag_ == 0) {
    sensor_yaw_deg_ = yaw_deg_;
  } else {
    past_yaws_.push_back({context_.now() + 1 + lag_, yaw_deg_});
  }
}

double Body::cross_link(double metres) {
  const RouteLink link = link_.value();
  const double cost_m = link.cost_m(context_.preset.body.speed_mps);
  const double share = std::min(metres / cost_m, 1 - link_share_);
  link_share_ += share;
  walked_m_ += share * distance(link.from, link.to);
  if (link_share_ < 1 - kRounding) {
    feet_ = link.at(link_share_);
    return 0;
  }
  feet_ = link.to;
  link_.reset();
  start_leg();
  return metres - share * cost_m;
}

void Body::walk(double metres) {
  while (walking() && metres > 0) {
    if (const RouteLink* link = route_.link_from(next_corner_ - 1)) {
      link_ = *link;
      link_share_ = 0;
      ++next_corner_;
      metres = cross_link(metres);
      continue;
    }
    const double stride_m = std::min({metres, kStrideM, leg_m_ - along_leg_m_});
    metres -= stride_m;
    along_leg_m_ += stride_m;
    walked_m_ += stride_m;
    if (along_leg_m_ >= leg_m_ - kRounding) {
      feet_ = route_.corners[next_corner_++];
      start_leg();
    } else {
      const Vec3 on_leg = lerp(route_.corners[next_corner_ - 1], route_.corners[next_corner_], along_leg_m_ / leg_m_);
      feet_ = stride_.to(context_.level, feet_, on_leg);
    }
  }
}

}  // namespace lastseen
