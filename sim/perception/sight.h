#pragma once

#include <span>

#include "core/level_queries.h"
#include "core/sight_shape.h"
#include "perception/player_state.h"

namespace lastseen {

/// One enemy's eyes (P1, P2).
class Sight {
 public:
  Sight(const PerceptionSettings& settings, LevelQueries& level)
      : settings_(settings), shape_(settings), level_(level) {}

  void look(const Sensor& sensor, Tick now, std::span<const PlayerState> players, Sample& sample);

 private:
  const PerceptionSettings& settings_;
  SightShape shape_;
  LevelQueries& level_;
};

}  // namespace lastseen
