#pragma once

#include "run/run_state.h"

namespace lastseen {

/// Follows the players who have goals or a style: notes the goals that they reach, and lets them steer.
class GoalTracker final : private PlayerSenses {
 public:
  explicit GoalTracker(RunState& run);

  /// Call on each tick that is played, before the enemies' step.
  void update();

 private:
  void note_goals(int player, size_t reached_before, const GoalProgress& progress);
  const DoorState& doors() const override { return run_.level.doors(); }
  bool level_changes() const override { return run_.has_changing_level; }
  std::vector<EnemyObservation> enemies_seen(const PlayerSetup& player, std::span<const Vec3> eyes,
                                             World& world) override;

  RunState& run_;
  std::vector<std::pair<int, GoalProgress>> progress_by_player_;
};

}  // namespace lastseen
