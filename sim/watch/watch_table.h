#pragma once

#include <atomic>
#include <deque>
#include <memory>

#include "core/places.h"
#include "watch/intruder.h"
#include "watch/onlooker.h"

namespace lastseen {

/// A stretch of time for which one enemy would notice a player at one place.
struct Spell {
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

/// Finds the spells of any point. One thread at a time may use it.
class SpellFinder {
 public:
  /// With a stance, only sight of that stance is asked about.
  SpellFinder(const Patrols& patrols, const Intruder& intruder, World& world, std::optional<Stance> only = {});

  /// In no order.
  std::vector<Spell> spells_at(const Place& place);

 private:
  struct Watch {
    const Watcher* watcher = nullptr;
    std::vector<LookBatch> batches;
    SenseFactors sharpest{0, 0, 0};
  };

  void add_sight(Onlooker& onlooker, std::span<LookBatch* const> near, const PlayerState& player, Spell model);
  void add_footsteps(Onlooker& onlooker, std::span<LookBatch* const> near, Vec3 feet, double noise, Spell model);
  void add(const Look& look, Spell spell, size_t first);

  const Patrols& patrols_;
  Intruder intruder_;
  World& world_;
  std::optional<Stance> only_;
  std::vector<Watch> watches_;
  std::vector<Spell> spells_;
};

/// When each place is watched. Coverage draws it, and the search for routes reads it.
class WatchTable {
 public:
  explicit WatchTable(const Places& places) : spells_(places.all.size()), known_(places.all.size()), places_(places) {}

  /// Works them out on the first call. Threads may ask at once for different places, or for those that are known.
  /// Throws TooLarge.
  std::span<const Spell> spells_at(int place, SpellFinder& finder);
  /// Empty unless they are known.
  std::span<const Spell> known_spells_at(int place) const { return spells_[static_cast<size_t>(place)]; }

 private:
  std::vector<std::vector<Spell>> spells_;
  std::vector<char> known_;
  const Places& places_;
  std::atomic<size_t> total_{0};
};

}  // namespace lastseen
