#pragma once

#include "core/level_queries.h"
#include "core/preset.h"
#include "perception/sources.h"

namespace lastseen {

/// One enemy's ears (P5, E5).
class Hearing {
 public:
  Hearing(const PerceptionSettings& settings, LevelQueries& level, TeamFilter teams)
      : settings_(settings), level_(level), teams_(teams) {}

  /// Each noise is considered once.
  void listen(const Sensor& sensor, const Sources& sources, Sample& sample);
  /// For a listener that has only now begun to exist.
  void skip(const Sources& sources) { consumed_ = sources.noise_count(); }
  size_t consumed() const { return consumed_; }

 private:
  bool within_route(const Sensor& sensor, const Sound& sound, double range_m);

  const PerceptionSettings& settings_;
  LevelQueries& level_;
  TeamFilter teams_;
  size_t consumed_ = 0;
  Route route_;
};

/// Where a run at 5 m/s upright is 1.
double footstep_loudness(double speed_mps, Stance stance);
/// A moving player makes a footstep this often.
inline constexpr double kFootstepIntervalS = 0.5;

}  // namespace lastseen
