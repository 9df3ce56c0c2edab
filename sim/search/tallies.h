#pragma once

#include <optional>

#include "core/clock.h"

namespace lastseen {

/// A run's figures that belong to no one encounter.
struct Tallies {
  std::optional<Tick> first_suspicion;
  std::optional<Tick> first_shot;
  int shots = 0;
  int hits = 0;
  int target_switches = 0;
  /// Ticks in which any enemy had any player in sight.
  Tick in_sight = 0;
  Tick longest_wait = 0;
  /// Pairs of an enemy and a player that it has evidence of now.
  size_t tracks = 0;
  /// Encounters and finished searches.
  size_t records = 0;
  /// Entries of blackboards, in a trace.
  size_t percepts = 0;

  /// One pair of enemy and player comes into sight or leaves it.
  void count_sight(Tick now, bool visible) {
    if (pairs_in_sight > 0) in_sight += now - counted_until;
    counted_until = now;
    pairs_in_sight += visible ? 1 : -1;
  }
  int pairs_in_sight = 0;
  Tick counted_until = 0;
};

}  // namespace lastseen
