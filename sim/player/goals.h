#pragma once

#include <span>
#include <vector>

#include "player/player_path.h"
#include "world/level.h"

namespace lastseen {

/// Where a player must go, in order.
struct Goals {
  /// On the floor.
  std::vector<Vec3> points;
  double radius_m = 1;

  bool empty() const { return points.empty(); }
  /// Whether feet are within the radius seen from above, on the same storey, and not behind a wall or a `shut` door.
  bool is_reached(size_t goal, Vec3 feet, const Level& level, std::span<const size_t> shut) const;
};

/// Follows one player from goal to goal.
class GoalProgress {
 public:
  explicit GoalProgress(const Goals& goals) : goals_(&goals) {}

  size_t reached() const { return reached_; }
  bool arrived() const { return !goals_->empty() && reached_ == goals_->points.size(); }
  /// Counts the goals that the path passes between the two times, however briefly. Times must not fall.
  void follow(const PlayerPath& path, double from_s, double to_s, const Level& level, std::span<const size_t> shut);

 private:
  void pass(Vec3 from, Vec3 to, const Level& level, std::span<const size_t> shut);

  const Goals* goals_;
  size_t reached_ = 0;
  size_t cursor_ = 0;
};

}  // namespace lastseen
