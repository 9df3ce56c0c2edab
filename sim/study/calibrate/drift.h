#pragma once

#include "run/simulator.h"

// How enemies move when nothing disturbs them, here and in the game.
namespace lastseen {

/// How far one of our enemies is from the game's.
struct Drift {
  double most_m = 0;
  double mean_m = 0;
  double mean_deg = 0;
  /// When it first looks quite another way for more than a moment.
  std::optional<double> looks_away_s;

  /// For choosing between two. 20° count as a metre.
  double score() const { return most_m / 4 + mean_m + mean_deg / 20; }
};

Drift drift_between(const RecordedWalk& game, const RecordedWalk& ours, double until_s);

/// Of each enemy, twenty times a second.
std::vector<RecordedWalk> undisturbed_walks(Simulator& simulator, const Scenario& scenario,
                                            std::span<const Preset> presets, std::uint64_t seed, double until_s);

/// That enemy alone, with the events that change the level or weaken its senses for good.
Scenario with_one_enemy(const Scenario& scenario, size_t enemy);

/// The time after which it repeats itself, once any lead-in is over. 0 if it keeps still, and unset if it keeps to no
/// round that the walk shows.
std::optional<double> find_round(const RecordedWalk& walk);

/// When, from `from_s` on, `walk` first leaves `routine`.
std::optional<double> time_of_departure(const RecordedWalk& walk, const RecordedWalk& routine, double from_s);

}  // namespace lastseen
