#pragma once

#include <atomic>
#include <deque>
#include <mutex>

#include "watch/interval_finder.h"

namespace lastseen {

/// When each enemy watches each place, at one margin or none. It works out only what is asked for, and threads may
/// share it.
class WatchTable {
 public:
  /// `its_patrols` and `places` must outlive it.
  WatchTable(const Patrols& its_patrols, const Intruder& its_intruder, const Places& places,
             std::optional<Margin> its_margin = {})
      : patrols(its_patrols), intruder(its_intruder), margin(its_margin), places_(places) {}

  const Patrols& patrols;
  const Intruder intruder;
  const std::optional<Margin> margin;

  /// Each thread needs its own.
  IntervalFinder finder_in(World& world, std::span<const size_t> opened = {}) const {
    return {patrols, intruder, {margin, true, opened}, world};
  }
  /// Valid for as long as this is.
  std::span<const WatchInterval> intervals_at(int place, size_t enemy, IntervalFinder& finder);

 private:
  using Intervals = std::vector<WatchInterval>;
  struct Column {
    std::once_flag made;
    /// By place; null until it is known.
    std::vector<std::atomic<const Intervals*>> known;
  };

  const Places& places_;
  /// By enemy.
  std::vector<Column> columns_{patrols.watchers.size()};
  const Intervals none_;
  std::mutex storing_;
  std::deque<Intervals> stored_;
};

}  // namespace lastseen
