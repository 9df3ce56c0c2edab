#pragma once

#include <span>

#include "core/preset.h"
#include "perception/player_state.h"

namespace lastseen {

/// A sound where it really happened.
struct Noise {
  Lifetime source;
  Tick tick = 0;
  Vec3 at;
};

/// One enemy's ears (P5).
class Hearing {
 public:
  explicit Hearing(const PerceptionSettings& settings) : settings_(settings) {}

  /// `noises` are all of the run so far; each is considered once.
  void listen(const Sensor& sensor, std::span<const Noise> noises, std::span<const PlayerState> players,
              Sample& sample);
  /// For a listener that has only now begun to exist.
  void skip(std::span<const Noise> noises) { consumed_ = noises.size(); }

 private:
  const PerceptionSettings& settings_;
  size_t consumed_ = 0;
};

}  // namespace lastseen
