#pragma once

#include <atomic>

#include "core/places.h"
#include "watch/intruder.h"
#include "watch/watcher_senses.h"

namespace lastseen {

/// A stretch of time for which one enemy would notice a player at one place.
struct WatchInterval {
  enum class Sense : std::uint8_t { Sight, Hearing, Touch };

  float from_s = 0;
  float to_s = 0;
  /// Of sight: the share of the meter that a second fills; infinite without a meter.
  float rise_per_s = 0;
  std::uint16_t enemy = 0;
  Sense sense = Sense::Sight;
  /// A bit for each `Gait` that it holds for.
  std::uint8_t gaits = 0;

  bool holds_for(Gait gait) const { return (gaits >> static_cast<unsigned>(gait) & 1U) != 0; }
};

/// Finds the intervals of any point. One thread at a time may use it.
class IntervalFinder {
 public:
  /// With a stance, only sight of that stance is asked about.
  IntervalFinder(const Patrols& patrols, const Intruder& intruder, World& world, std::optional<Stance> only = {});

  /// In no order.
  std::vector<WatchInterval> intervals_at(const Place& place);

 private:
  struct Watch {
    const Watcher* watcher = nullptr;
    std::vector<LookBatch> batches;
    SenseFactors sharpest{0, 0, 0};
  };

  void add_sight(WatcherSenses& senses, std::span<LookBatch* const> near, const PlayerState& player,
                 WatchInterval model);
  void add_footsteps(WatcherSenses& senses, std::span<LookBatch* const> near, Vec3 feet, double noise,
                     WatchInterval model);
  void add(const Look& look, WatchInterval interval, size_t first);

  const Patrols& patrols_;
  Intruder intruder_;
  World& world_;
  std::optional<Stance> only_;
  std::vector<Watch> watches_;
  std::vector<WatchInterval> intervals_;
};

/// When each place is watched. Coverage draws it, and the search for routes reads it.
class WatchTable {
 public:
  explicit WatchTable(const Places& places)
      : intervals_(places.all.size()), known_(places.all.size()), places_(places) {}

  /// Works them out on the first call. Threads may ask at once for different places, or for those that are known.
  /// Throws TooLarge.
  std::span<const WatchInterval> intervals_at(int place, IntervalFinder& finder);
  /// Empty unless they are known.
  std::span<const WatchInterval> known_intervals_at(int place) const { return intervals_[static_cast<size_t>(place)]; }

 private:
  std::vector<std::vector<WatchInterval>> intervals_;
  std::vector<char> known_;
  const Places& places_;
  std::atomic<size_t> total_{0};
};

}  // namespace lastseen
