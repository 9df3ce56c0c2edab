#pragma once

#include <span>
#include <vector>

#include "player/action.h"
#include "player/player_path.h"
#include "world/level.h"

namespace lastseen {

struct Goal {
  /// On the floor.
  Vec3 at;
  /// How long the player must stay, without a break.
  double wait_s = 0;
  std::vector<Action> then{};

  bool has_actions() const { return !then.empty(); }
  /// Whether there is more to it than to pass by.
  bool is_a_task() const { return wait_s > 0 || has_actions(); }
};

/// Where a player must go, in order.
struct Goals {
  std::vector<Goal> all;
  double radius_m = 1;

  bool empty() const { return all.empty(); }
  /// How many it will have reached with the next one that `is_one`; all, if none is.
  size_t up_to_next(size_t reached, bool (Goal::*is_one)() const) const {
    const auto next = std::ranges::find_if(all.begin() + static_cast<std::ptrdiff_t>(reached), all.end(), is_one);
    return next == all.end() ? all.size() : static_cast<size_t>(next - all.begin()) + 1;
  }
  /// Whether feet are within the radius seen from above, on the same storey, and not behind a wall or a `shut` door.
  bool is_reached(size_t goal, Vec3 feet, const Level& level, std::span<const size_t> shut) const;
};

/// Follows one player from goal to goal.
class GoalProgress {
 public:
  explicit GoalProgress(const Goals& goals) : goals_(&goals) {}

  size_t reached() const { return reached_; }
  bool arrived() const { return !goals_->empty() && reached_ == goals_->all.size(); }
  /// Counts the goals that the path passes between the two times, however briefly, or stays at for their `wait_s`.
  /// Times must not fall. A gap since the last call breaks a stay.
  void follow(const PlayerPath& path, double from_s, double to_s, const Level& level, std::span<const size_t> shut);

 private:
  void pass(Vec3 from, const Waypoint& to, const Level& level, std::span<const size_t> shut);

  const Goals* goals_;
  size_t reached_ = 0;
  size_t cursor_ = 0;
  /// Since when it has been at a goal that takes time.
  std::optional<double> there_since_s_;
  double followed_to_s_ = 0;
};

}  // namespace lastseen
