#include "player/careful/enemy_model.h"

#include <algorithm>

namespace lastseen {
namespace {

/// How far ahead a player thinks, and for how long it keeps a walker in mind who is out of sight.
constexpr double kForesightS = 6;
constexpr double kLongestWaitS = 40;

bool is_still(const EnemyModel::Pose& pose) { return length(pose.velocity) < 0.05 && std::abs(pose.turn_dps) < 1; }

EnemyModel::Pose carried_on(EnemyModel::Pose pose, double seconds) {
  pose.feet = pose.feet + pose.velocity * std::min(seconds, pose.free_s);
  // A walker only turns into its next leg. One who stands may be turning round.
  const double most_turn_deg = length(pose.velocity) > 0.05 ? 20 : 120;
  pose.yaw_deg += std::clamp(pose.turn_dps * seconds, -most_turn_deg, most_turn_deg);
  return pose;
}

}  // namespace

void EnemyModel::see(const EnemyObservation& seen, double t, World& world) {
  Pose pose{t, seen.sensor.feet, yaw_of(seen.sensor.facing)};
  const bool unbroken = !poses_.empty() && t - poses_.back().t < 1.5 * interval_s_;
  if (unbroken) {
    const Pose& before = poses_.back();
    pose.velocity = (pose.feet - before.feet) / (t - before.t);
    pose.turn_dps = wrap_deg(pose.yaw_deg - before.yaw_deg) / (t - before.t);
  } else if (seen.walking) {
    pose.velocity = seen.sensor.facing * seen.preset->body.speed_at(seen.sensor.alerted ? Pace::Search : Pace::Patrol);
  }
  if (poses_.empty() || pose.feet != poses_.back().feet || pose.yaw_deg != poses_.back().yaw_deg) still_since_s_ = t;
  walks_ = walks_ || seen.walking || (!poses_.empty() && pose.feet != poses_.back().feet);
  if (const Pose* before = period_s_ ? pose_at(t - *period_s_) : nullptr) {
    if (distance(before->feet, pose.feet) > 1.5 || std::abs(wrap_deg(before->yaw_deg - pose.yaw_deg)) > 70)
      period_s_.reset();
  }
  if (seen.sensor.alerted) {
    // It will take up its round at another time.
    period_s_.reset();
    poses_.clear();
  }
  pose.free_s = kForesightS;
  if (const double speed_mps = length(pose.velocity); speed_mps > kRounding) {
    const Vec3 hip = raised(pose.feet, 0.8);
    if (const std::optional<Hit> wall = world.first_hit(hip, hip + pose.velocity * kForesightS, Blocks::Walking))
      pose.free_s = std::max(0.0, distance(hip, wall->at) - 0.6) / speed_mps;
  }
  // Some minutes are more than any player remembers.
  constexpr size_t kMostPoses = 4000;
  if (poses_.size() == kMostPoses) poses_.erase(poses_.begin(), poses_.begin() + kMostPoses / 2);
  poses_.push_back(pose);
  last_ = seen;
  lost_ = false;
  if (!period_s_ && unbroken && !is_still(pose) && !seen.sensor.alerted) learn_period();
}

void EnemyModel::learn_period() {
  constexpr double kShortestPeriodS = 2.5;
  const Pose& now = poses_.back();
  const auto latest = std::find_if(poses_.rbegin(), poses_.rend(), [&](const Pose& then) {
    return now.t - then.t >= kShortestPeriodS &&
           distance(then.feet, now.feet) <= length(now.velocity) * interval_s_ / 2 + 0.01 &&
           distance(then.velocity, now.velocity) <= 0.3 && std::abs(then.turn_dps - now.turn_dps) <= 3 &&
           std::abs(wrap_deg(then.yaw_deg - now.yaw_deg)) <= std::abs(now.turn_dps) * interval_s_ / 2 + 0.5;
  });
  if (latest != poses_.rend()) period_s_ = now.t - latest->t;
}

const EnemyModel::Pose* EnemyModel::pose_at(double t) const {
  const auto pose = std::ranges::lower_bound(poses_, t - 0.51 * interval_s_, {}, &Pose::t);
  return pose != poses_.end() && pose->t <= t + 0.51 * interval_s_ ? &*pose : nullptr;
}

std::optional<EnemyModel::Pose> EnemyModel::pose_about(double t) const {
  if (const Pose* seen = pose_at(t)) return *seen;
  const auto after = std::ranges::lower_bound(poses_, t, {}, &Pose::t);
  if (after == poses_.begin() || after == poses_.end()) return std::nullopt;
  const Pose& before = *std::prev(after);
  if (t - before.t < after->t - t) return carried_on(before, t - before.t);
  return Pose{t, after->feet - after->velocity * std::min(after->t - t, before.free_s), after->yaw_deg};
}

double EnemyModel::stood_since_met_s(double now) const {
  return walks_ || still_since_s_ > poses_.front().t ? kInfinity : now - poses_.front().t;
}

double EnemyModel::foresight_s(double now) const {
  if (period_s_) return std::min(2 * kForesightS + *period_s_, kLongestWaitS);
  // One who has stood for long will probably stand for as long again.
  return is_still(poses_.back()) ? std::clamp(2 * (now - still_since_s_), kForesightS, kLongestWaitS) : kForesightS;
}

bool EnemyModel::may_have_left(double unseen_s) const {
  return unseen_s > kForesightS + std::min(2 * (poses_.back().t - still_since_s_), kLongestWaitS);
}

std::optional<Sensor> EnemyModel::expected_at(double t) const {
  const Pose& last = poses_.back();
  const double ahead_s = std::max(0.0, t - last.t);
  if (period_s_ && ahead_s > interval_s_) {
    if (const std::optional<Pose> then = pose_about(t - std::ceil(ahead_s / *period_s_) * *period_s_))
      return sensor_in(*then);
  }
  if (lost_ || (walks_ && may_have_left(ahead_s))) return std::nullopt;
  return sensor_in(carried_on(last, ahead_s));
}

std::vector<Sensor> EnemyModel::places_seen() const {
  constexpr double kApartM = 2;
  std::vector<Sensor> places;
  for (const Pose& pose : poses_) {
    if (std::ranges::none_of(places, [&](const Sensor& known) { return distance(known.feet, pose.feet) < kApartM; }))
      places.push_back(sensor_in(pose));
  }
  return places;
}

Sensor EnemyModel::sensor_in(const Pose& pose) const {
  Sensor sensor = last_.sensor;
  sensor.eye = sensor.eye + (pose.feet - sensor.feet);
  sensor.feet = pose.feet;
  sensor.facing = direction_of(pose.yaw_deg);
  return sensor;
}

}  // namespace lastseen
