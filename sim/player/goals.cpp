#include "player/goals.h"

#include <algorithm>

#include "world/box_crossing.h"

namespace lastseen {

bool Goals::is_reached(size_t goal, Vec3 feet, const Level& level, std::span<const size_t> shut) const {
  // Enough to take something from a table.
  constexpr double kArmsReachM = 1.5;
  const Vec3 point = points[goal];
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
  const Vec3 end = path.at(to_s, last).at;
  for (size_t next = cursor_ + 1; next <= last; ++next) {
    const Vec3 to = path.waypoints[next].at;
    pass(path.jumps(next - 1, next) ? to : from, to, level, shut);
    from = to;
  }
  pass(from, end, level, shut);
}

void GoalProgress::pass(Vec3 from, Vec3 to, const Level& level, std::span<const size_t> shut) {
  const Vec3 stride = horizontal(to - from);
  for (; reached_ < goals_->points.size(); ++reached_) {
    const double along = dot(goals_->points[reached_] - from, stride) / std::max(dot(stride, stride), kRounding);
    if (!goals_->is_reached(reached_, lerp(from, to, std::clamp(along, 0.0, 1.0)), level, shut)) return;
  }
}

}  // namespace lastseen
