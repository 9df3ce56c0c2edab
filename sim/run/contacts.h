#pragma once

#include "run/run_state.h"

namespace lastseen {

/// Finds the players whom enemies touch or catch, which may happen between two samples.
class Contacts {
 public:
  explicit Contacts(RunState& run);

  /// Call before the enemies' step.
  void feel_touches();
  /// Call after it.
  void catch_players();

 private:
  /// Of an enemy that can touch, bump or catch, over the last tick.
  struct EnemyMove {
    int enemy = 0;
    const Preset* preset = nullptr;
    Move move;
    /// Whether it has a body, and some player has goals.
    bool can_bump = false;
  };

  RunState& run_;
  std::vector<EnemyMove> moves_;
};

}  // namespace lastseen
