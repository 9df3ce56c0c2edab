#pragma once

#include "core/sight_check.h"
#include "perception/sources.h"
#include "world/world.h"

namespace lastseen {

inline SightTarget sight_target(const PlayerState& player, const PerceptionSettings& settings) {
  return {player.feet,
          seen_height_m(player.stance, settings),
          settings.sight_points,
          settings.sight_width_m,
          player.visibility * visibility_of(player.stance, settings),
          false,
          noticeability_of(player.stance, player.speed_mps, settings)};
}

/// Of a target that is seen at `point` (A1).
inline double salience_of(const SightShape& shape, const Sensor& sensor, const SightTarget& target, Vec3 point,
                          double noticeability) {
  return shape.rate_at(point - sensor.eye, sensor.facing, range_factor(sensor, target)) * noticeability *
         target.visibility * target.noticeability;
}

/// One enemy's eyes (P1, P2, E1, E2).
class Sight {
 public:
  Sight(const PerceptionSettings& settings, World& world, TeamFilter teams)
      : settings_(settings), shape_(settings), world_(world), teams_(teams) {}

  /// Spends `rays_left`. False if they run out; the next call then goes on with the same sample (E7).
  bool look(const Sensor& sensor, Tick now, const Sources& sources, std::int64_t& rays_left, Sample& sample);
  /// Forgets whom it saw, and a look under way.
  void reset() {
    tracked_.clear();
    under_way_ = false;
  }

  bool under_way() const { return under_way_; }
  std::int64_t sources_examined() const { return sources_examined_; }
  std::int64_t rays() const { return rays_; }
  /// Whether a player was ever near enough to see, but outside the shape.
  bool passed_in_range() const { return passed_in_range_; }

 private:
  bool look_at(const PlayerState& player, const Sensor& sensor, Tick now, std::int64_t& rays_left, Sample& sample);

  const PerceptionSettings& settings_;
  SightShape shape_;
  World& world_;
  TeamFilter teams_;
  /// Those whom the last sample saw, in the order of the players.
  std::vector<Lifetime> tracked_;
  bool under_way_ = false;
  std::vector<int> nearby_;
  size_t next_nearby_ = 0;
  size_t next_point_ = 0;
  std::int64_t sources_examined_ = 0;
  std::int64_t rays_ = 0;
  bool passed_in_range_ = false;
};

}  // namespace lastseen
