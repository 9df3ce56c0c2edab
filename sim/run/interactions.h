#pragma once

#include "run/run_state.h"

namespace lastseen {

/// Does what the players' paths ask of the level: opens doors and throws. It holds up a player with goals at a shut
/// door or a mover.
class Interactions {
 public:
  explicit Interactions(RunState& run);

  /// Call on each tick that is played, once the players have steered.
  void update();

 private:
  struct Progress {
    int player = 0;
    size_t cursor = 0;
    size_t next_throw = 0;
    /// When it last opened a door.
    double opened_s = 0;
  };

  /// For how long the player must wait before it takes this step. It opens the doors that it need not wait for.
  double wait_before(Vec3 from, Vec3 to, Progress& progress);
  /// Until the next tick, and since it last opened any.
  double time_stood_at(const Door& door, const Progress& progress) const;
  void clear_way(Progress& progress);

  RunState& run_;
  std::vector<Progress> all_;
};

}  // namespace lastseen
