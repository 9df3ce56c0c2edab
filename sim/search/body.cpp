#include "search/body.h"

namespace lastseen {

void Body::place(Vec3 feet, double yaw_deg) {
  feet_ = feet;
  yaw_deg_ = wrap_deg(yaw_deg);
  sensor_yaw_deg_ = yaw_deg_;
  past_yaws_.clear();
  link_.reset();
  in_view_.reset();
  face(yaw_deg_);
}

Sensor Body::sensor() const {
  Vec3 eye = context_.sees_from_muzzle() ? context_.muzzle_at(feet_, yaw_deg_) : context_.eye_at(feet_);
  if (camera_) eye = feet_;
  if (facing_yaw_deg_ != sensor_yaw_deg_) facing_ = direction_of(facing_yaw_deg_.emplace(sensor_yaw_deg_));
  const Pitch pitch = in_view_ ? context_.sight.pitch_for(*in_view_, eye) : context_.sight.resting_pitch();
  return {eye, facing_, feet_, context_.condition.alerted, context_.condition.senses, pitch};
}

void Body::follow(const Route& route, double speed_mps, double most_m) {
  halt();
  speed_mps_ = speed_mps;
  walk_limit_m_ = walked_m_ + most_m;
  strafing_ = false;
  route_ = route;
  next_corner_ = 1;
  start_leg();
}

void Body::face(double yaw_deg, std::optional<double> speed_dps) {
  route_.clear();
  paused_ = false;
  turn_dps_ = speed_dps;
  sweep_left_deg_ = eased_deg_ = 0;
  wanted_yaw_deg_ = wrap_deg(yaw_deg);
}

void Body::sweep(double degrees, double speed_dps, bool eased) {
  face(yaw_deg_ + degrees, speed_dps);
  sweep_left_deg_ = degrees;
  eased_deg_ = eased ? std::abs(degrees) : 0;
  eased_ticks_ = 0;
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
  if (recorded_ != nullptr) move_as_recorded();
  if (turning() && !condition.stunned) turn();
  if (!past_yaws_.empty() && past_yaws_.front().sensed_from <= context_.now() + 1) {
    sensor_yaw_deg_ = past_yaws_.front().degrees;
    past_yaws_.erase(past_yaws_.begin());
  }
  if (!walking() || condition.rooted) return;
  const auto step_at = [&](double speed_mps) {
    return speed_mps * condition.speed_factor / context_.squad.clock.tick_hz;
  };
  if (tries_doors_ && !link_ && is_held_by_door(step_at(speed_mps_))) return;
  const double left_m =
      link_ ? cross_link(step_at(link_speed_mps_)) * (speed_mps_ / link_speed_mps_) : step_at(speed_mps_);
  walk(std::min(left_m, walk_limit_m_ - walked_m_));
  // Whoever sent it has to know that it is there.
  if (!walking()) context_.stay_awake();
}

bool Body::is_held_by_door(double step_m) {
  constexpr double kArmsLengthM = 0.5;
  double left_m = step_m + kArmsLengthM;
  Vec3 from = feet_;
  for (size_t corner = next_corner_; corner < route_.corners.size() && left_m > 0; ++corner) {
    const Vec3 end = route_.corners[corner];
    const double leg_m = distance(from, end);
    // Nobody stops halfway along a link, so its doors are opened before it.
    if (const RouteLink* link = route_.link_from(corner - 1)) {
      if (context_.level.is_held_by_door(from, link->bend) || context_.level.is_held_by_door(link->bend, end))
        return true;
    } else if (context_.level.is_held_by_door(from, leg_m > left_m ? lerp(from, end, left_m / leg_m) : end)) {
      return true;
    }
    left_m -= leg_m;
    from = end;
  }
  return false;
}

// Neither rounding nor a mirror may decide which way it looks on the way round.
bool Body::turns_about_upward(double turn_deg) const {
  constexpr double kFarM = 30;
  constexpr double kAlikeM = 0.1;
  const Vec3 eye = sensor().eye;
  const auto room_m = [&](double yaw_deg) {
    const std::optional<Hit> wall = context_.level.first_hit(eye, eye + direction_of(yaw_deg) * kFarM, Blocks::Walking);
    return wall ? distance(eye, wall->at) : kFarM;
  };
  const double more_m = room_m(wanted_yaw_deg_ - 90) - room_m(wanted_yaw_deg_ + 90);
  return std::abs(more_m) > kAlikeM ? more_m > 0 : turn_deg > 0 || turn_deg < -180 + 1e-4;
}

double Body::most_turn_deg() {
  const double step_deg = turn_dps_.value_or(context_.preset.body.turn_rate_dps) / context_.squad.clock.tick_hz;
  if (eased_deg_ == 0) return step_deg;
  const double share = static_cast<double>(++eased_ticks_) * step_deg / eased_deg_;
  return std::abs(sweep_left_deg_) - eased_deg_ * (1 + cos_deg(180 * std::min(share, 1.0))) / 2;
}

void Body::turn() {
  const bool sweeping = sweep_left_deg_ != 0;
  const double most_deg = most_turn_deg();
  double turn_deg = sweeping ? sweep_left_deg_ : wrap_deg(wanted_yaw_deg_ - yaw_deg_);
  constexpr double kAboutTurnDeg = 179;
  if (!sweeping && std::abs(turn_deg) > kAboutTurnDeg && (turn_deg > 0) != turns_about_upward(turn_deg))
    turn_deg -= std::copysign(360.0, turn_deg);
  const bool done = std::abs(turn_deg) <= most_deg + kRounding;
  yaw_deg_ = done ? wanted_yaw_deg_ : wrap_deg(yaw_deg_ + std::copysign(most_deg, turn_deg));
  if (sweeping) sweep_left_deg_ = done ? 0 : turn_deg - std::copysign(most_deg, turn_deg);
  let_senses_follow();
}

void Body::replay(const RecordedWalk& walk) {
  const RecordedWalk::Pose pose = walk.at(context_.squad.clock.seconds(context_.now()));
  place(pose.at, pose.yaw_deg);
  recorded_ = &walk;
  recorded_cursor_ = 0;
  carried_ = false;
}

void Body::move_as_recorded() {
  const Clock& clock = context_.squad.clock;
  const RecordedWalk::Pose pose = recorded_->at(clock.seconds(context_.now() + 1), recorded_cursor_);
  carried_ = pose.at != feet_;
  feet_ = pose.at;
  if (pose.yaw_deg != yaw_deg_) {
    yaw_deg_ = wanted_yaw_deg_ = pose.yaw_deg;
    let_senses_follow();
  }
  if (clock.seconds(context_.now()) > recorded_->poses.back().t) recorded_ = nullptr;
}

void Body::let_senses_follow() {
  if (lag_ == 0) {
    sensor_yaw_deg_ = yaw_deg_;
  } else {
    past_yaws_.push_back({context_.now() + 1 + lag_, yaw_deg_});
  }
}

double Body::cross_link(double metres) {
  const RouteLink link = link_.value();
  const double cost_m = link.cost_m(link_speed_mps_);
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
      link_speed_mps_ = speed_mps_;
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
