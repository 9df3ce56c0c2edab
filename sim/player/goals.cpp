#include "player/goals.h"

#include <algorithm>

#include "world/box_crossing.h"

namespace lastseen {

bool Goals::is_reached(size_t goal, Vec3 feet, const Level& level, std::span<const size_t> shut) const {
  // Enough to take something from a table.
  constexpr double kArmsReachM = 1.5;
  const Vec3 point = all[goal].at;
  const double height = std::max(feet.y + 1, point.y + 0.1);
  const Vec3 from{feet.x, height, feet.z};
  const Vec3 to{point.x, height, point.z};
  // A goal in the doorway itself can be touched from either side.
  const auto is_between = [&](size_t door) {
    const std::optional<BoxCrossing> crossing = cross_box(level.geometry().doors[door].box, from, to);
    return crossing && crossing->enter > 0 && crossing->leave < 1;
  };
  return horizontal_distance(feet, point) <= radius_m + kRounding && std::abs(feet.y - point.y) <= kArmsReachM &&
         !level.blocked(from, to, Blocks::Walking) && std::ranges::none_of(shut, is_between);
}

void GoalProgress::follow(const PlayerPath& path, double from_s, double to_s, const Level& level,
                          std::span<const size_t> shut) {
  Vec3 from = path.at(from_s, cursor_).at;
  size_t last = cursor_;
  const Waypoint end = path.at(to_s, last);
  if (from_s > std::exchange(followed_to_s_, to_s) + kRounding) there_since_s_.reset();
  for (size_t next = cursor_ + 1; next <= last; ++next) {
    const Waypoint& to = path.waypoints[next];
    pass(path.jumps(next - 1, next) ? to.at : from, to, level, shut);
    from = to.at;
  }
  pass(from, end, level, shut);
}

void GoalProgress::pass(Vec3 from, const Waypoint& to, const Level& level, std::span<const size_t> shut) {
  const Vec3 stride = horizontal(to.at - from);
  for (; reached_ < goals_->all.size(); ++reached_, there_since_s_.reset()) {
    const Goal& goal = goals_->all[reached_];
    const double along = goal.wait_s > 0 ? 1 : dot(goal.at - from, stride) / std::max(dot(stride, stride), kRounding);
    if (!goals_->is_reached(reached_, lerp(from, to.at, std::clamp(along, 0.0, 1.0)), level, shut))
      return there_since_s_.reset();
    there_since_s_ = there_since_s_.value_or(to.t);
    if (to.t - *there_since_s_ < goal.wait_s - kRounding) return;
  }
}

}  // namespace lastseen
