#pragma once

#include "run/scenario.h"
#include "squad/stepper.h"

namespace lastseen {

/// Finds the tick from which nothing can change in a run, so that the samples after it need not all be taken.
class Lull {
 public:
  /// The scenario's players must follow their paths, and its enemies neither touch nor catch.
  explicit Lull(const Scenario& scenario);

  void note_sample(Tick now, int enemy, const Sensor& sensor) {
    if (now >= script_over_) note_view(enemy, sensor);
  }
  /// An enemy has made a noise, which the others have yet to hear.
  void note_noise() { std::ranges::fill(views_, View{}); }
  /// Call after each tick. Once every enemy is at rest, each is left with its last sample up to `last_tick`.
  void skip_samples_if_begun(SquadStepper& enemies, Tick last_tick);

 private:
  struct View {
    Sensor sensor;
    int samples = 0;
  };

  void note_view(int enemy, const Sensor& sensor);

  /// From here on no player moves and no event comes.
  Tick script_over_ = 0;
  /// By enemy: the latest samples since then that were all taken with one sensor.
  std::vector<View> views_;
  bool worth_a_look_ = false;
};

}  // namespace lastseen
