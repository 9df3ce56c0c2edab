#pragma once

#include <array>

#include "core/sight_shape.h"
#include "perception/hearing.h"
#include "watch/patrols.h"
#include "world/fan/fan.h"

namespace lastseen {

/// Some consecutive looks of one watcher. They are passed over together if they are too far away, and their rays are
/// cast together.
struct LookBatch {
  std::span<const Look> looks;
  /// About the eyes and the feet.
  Box bounds;
  Fan fan;
  double sharpest_sight = 0;
  /// The looks that may see otherwise than the one before, which for the first is in another batch.
  RaySet fresh = 0;
  RaySet alerted = 0;
  Occluders occluders;
};

std::vector<LookBatch> batches_of(const Watcher& watcher);

/// Asks what one watcher's senses would make of a player, by the rules of a run. It moves the world's doors, and puts
/// them back at its end.
class WatcherSenses {
 public:
  WatcherSenses(const Patrols& patrols, const Watcher& watcher, World& world)
      : patrols_(patrols), preset_(*watcher.preset), world_(world) {}
  WatcherSenses(const WatcherSenses&) = delete;
  WatcherSenses& operator=(const WatcherSenses&) = delete;
  ~WatcherSenses() { world_.doors().shut_only(shut_before_); }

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
  void set_doors(const Look& look) { world_.doors().shut_only(patrols_.doors[look.doors].shut); }
  void add_sightings_on_axis(LookBatch& batch, RaySet asked, Blocks blocks, const PlayerState& player,
                             Sightings& sightings);
  double rise_per_s(const Sensor& sensor, Vec3 point, const PlayerState& player) const;

  const Patrols& patrols_;
  const Preset& preset_;
  World& world_;
  SightShape shape_{preset_.perception};
  Hearing hearing_{0, preset_.perception, world_, TeamFilter()};
  /// Each point on the body has its own, as the same wall hides it from one sample to the next.
  std::array<RayHints, 8> hints_;
  std::vector<size_t> shut_before_ = world_.doors().shut();
};

}  // namespace lastseen
