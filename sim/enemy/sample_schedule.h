#pragma once

#include "enemy/memory.h"

namespace lastseen {

/// When an enemy's senses next sample (T3, E7).
class SampleSchedule {
 public:
  SampleSchedule(const Context& context, double first_s)
      : context_(context),
        interval_(context.squad.clock.interval(context.preset.perception.interval_s)),
        next_(context.ticks(first_s)) {}

  Tick interval() const { return interval_; }
  Tick next() const { return next_; }
  /// What the bands multiply the interval before the next sample by.
  double stretch() const { return stretch_; }
  bool sampled_now() const { return last_ == context_.now(); }

  /// Call once `memory` holds the sample.
  void note_sample(const Memory& memory, Vec3 feet);
  /// Leaves out all samples up to `tick` but the last. Call it after a sample, and only without jitter.
  void skip_until(Tick tick) {
    if (next_ < tick) next_ = tick - (tick - next_) % (next_ - last_);
  }
  /// For an enemy that has only now spawned: its samples fall where they would have.
  void restart() { next_ = (context_.now() + interval_ - 1) / interval_ * interval_; }

 private:
  double stretch_at(const Memory& memory, Vec3 feet) const;

  const Context& context_;
  Tick interval_;
  double stretch_ = 1;
  Tick next_;
  Tick last_ = -1;
  std::uint64_t samples_ = 0;
};

}  // namespace lastseen
