#pragma once

#include <array>

#include "core/sight_shape.h"
#include "perception/hearing.h"
#include "watch/look_batch.h"

namespace lastseen {

/// Asks what one watcher's senses would make of a player, by the rules of a run. It moves the world's doors, and puts
/// them back at its end.
class WatcherSenses {
 public:
  WatcherSenses(const Patrols& patrols, const Watcher& watcher, World& world);
  WatcherSenses(const WatcherSenses&) = delete;
  WatcherSenses& operator=(const WatcherSenses&) = delete;
  ~WatcherSenses();

  /// Unset if the player is not seen. Else the share of the meter that a second fills, which without one is infinite.
  std::optional<double> sees(const Look& look, const PlayerState& player, size_t first_point = 0);
  struct Sightings {
    RaySet looks = 0;
    /// Set for those looks alone.
    std::array<double, kFanWidth> rises_per_s;
  };
  /// The same for the `asked` looks of a batch.
  Sightings sees(LookBatch& batch, RaySet asked, const PlayerState& player);
  bool hears(const Look& look, Vec3 feet, double loudness);
  /// It stands for the rule of a run, which follows both bodies through each tick.
  bool touches(const Look& look, Vec3 feet);

  /// Whether a footstep or a touch would take it from its routine.
  bool minds_footsteps() const { return minds_sounds() && preset_.perception.footstep_loudness > 0; }
  bool minds_touch() const { return minds_sounds() && preset_.perception.touch_range_m > 0; }
  /// No sense reaches farther, seen from above.
  double reach_m(const SenseFactors& factors, double visibility, double loudness) const;

 private:
  bool minds_sounds() const { return preset_.behaviour.on_sound != Response::Ignore; }
  void set_doors(const Look& look);
  void add_sightings_on_axis(LookBatch& batch, RaySet asked, Blocks blocks, const PlayerState& player,
                             Sightings& sightings);
  double rise_per_s(const Sensor& sensor, Vec3 point, const PlayerState& player) const;

  const Patrols& patrols_;
  const Preset& preset_;
  World& world_;
  SightShape shape_;
  Hearing hearing_;
  /// Each point on the body has its own, as the same wall hides it from one sample to the next.
  std::array<RayHints, 8> hints_;
  std::vector<size_t> shut_before_;
};

}  // namespace lastseen
