#include "player/goals.h"

#include <algorithm>

namespace lastseen {

bool Goals::is_reached(size_t goal, Vec3 feet, const Level& level) const {
  // Enough to take something from a table.
  constexpr double kArmsReachM = 1.5;
  const Vec3 point = points[goal];
  const double height = std::max(feet.y + 1, point.y + 0.1);
  return horizontal_distance(feet, point) <= radius_m + kRounding && std::abs(feet.y - point.y) <= kArmsReachM &&
         !level.blocked({feet.x, height, feet.z}, {point.x, height, point.z}, Blocks::Walking);
}

void GoalProgress::follow(const PlayerPath& path, double from_s, double to_s, const Level& level) {
  Waypoint from = path.at(from_s, cursor_);
  size_t last = cursor_;
  const Vec3 end = path.at(to_s, last).at;
  for (size_t next = cursor_ + 1; next <= last; ++next) {
    const Waypoint& to = path.waypoints[next];
    pass(path.jumps(next - 1, next) ? to.at : from.at, to.at, level);
    from = to;
  }
  pass(from.at, end, level);
}

void GoalProgress::pass(Vec3 from, Vec3 to, const Level& level) {
  const Vec3 stride = horizontal(to - from);
  for (; reached_ < goals_->points.size(); ++reached_) {
    const double along = dot(goals_->points[reached_] - from, stride) / std::max(dot(stride, stride), kRounding);
    if (!goals_->is_reached(reached_, lerp(from, to, std::clamp(along, 0.0, 1.0)), level)) return;
  }
}

}  // namespace lastseen
