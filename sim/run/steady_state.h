#pragma once

#include "run/run_state.h"

namespace lastseen {

/// Finds the tick from which nothing can change in a run, so that the samples after it need not all be taken.
class SteadyState {
 public:
  explicit SteadyState(RunState& run);

  void note_sample(int enemy, const Sensor& sensor);
  /// Call after each tick. Once every enemy is at rest, each is left with the last of its samples.
  void skip_samples_if_reached();

 private:
  struct LatestSample {
    Sensor sensor;
    Tick tick = -1;
    /// Of the one before, if that had the same sensor. The second such sample may see more than the first, as a
    /// player who was seen is tracked. The third is like the second.
    Tick same_as_on = -1;
  };

  /// The last footstep may fall on the tick after the last move.
  void note_change(Tick tick) { quiet_from_ = std::max(quiet_from_, tick + 2); }

  RunState& run_;
  /// From here on no player moves, and no timer outside the enemies is due.
  Tick quiet_from_ = 2;
  /// By enemy.
  std::vector<LatestSample> samples_;
  bool worth_a_look_ = false;
};

}  // namespace lastseen
