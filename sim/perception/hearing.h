#pragma once

#include "core/preset.h"
#include "perception/sources.h"
#include "world/world.h"

namespace lastseen {

/// One enemy's ears (P5, E5, G7).
class Hearing {
 public:
  Hearing(int enemy, const PerceptionSettings& settings, World& world, TeamFilter teams)
      : enemy_(enemy), settings_(settings), world_(world), teams_(teams) {}

  /// Each noise is considered once.
  void listen(const Sensor& sensor, Tick now, const Sources& sources, Sample& sample);
  /// Whoever made it.
  bool hears(const Noise& noise, const Sensor& sensor);
  void add_cell_of(const Noise& noise, Sound::Sense sense, Sample& sample) const {
    (noise.by_enemy ? sample.commotions : sample.sounds).push_back(noise.blurred(settings_.hearing_cell_m, sense));
  }
  /// For a listener that has only now begun to exist.
  void skip(const Sources& sources) { consumed_ = sources.noise_count(); }
  size_t consumed() const { return consumed_; }

 private:
  bool is_muffled(Vec3 at, Vec3 ear);
  /// To ground in `region`, on the storey nearest to the height `near_y`.
  bool within_route(Vec3 feet, const Box& region, double near_y, double range_m);

  int enemy_;
  const PerceptionSettings& settings_;
  World& world_;
  TeamFilter teams_;
  size_t consumed_ = 0;
  Route route_;
};

/// Where a run at 5 m/s upright is 1, and with the default `crouch_loudness`.
double footstep_loudness(double speed_mps, Stance stance);
/// What an enemy's own `crouch_loudness` makes of that. `low_share` is as a noise's.
inline double crouch_factor(const PerceptionSettings& settings, double low_share) {
  return 1 + low_share * (settings.crouch_loudness / kUsualCrouchLoudness - 1);
}
inline double crouch_factor(const PerceptionSettings& settings, Stance stance) {
  return crouch_factor(settings, stance == Stance::Stand ? 0.0 : 1.0);
}
/// With cells no wider, where they lie makes little difference to where an enemy goes.
inline constexpr double kExactHearingM = 3;
/// A player makes a footstep for each such time that it spends moving.
inline constexpr double kFootstepIntervalS = 0.5;

}  // namespace lastseen
