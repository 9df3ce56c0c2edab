#pragma once

#include "run/history.h"
#include "run/miss_cause.h"
#include "run/observed.h"
#include "run/outcome.h"
#include "world/world.h"

namespace lastseen {

/// Rises when a release changes any decision, or how a run is judged.
inline constexpr int kBehaviourVersion = 3;

struct RunResult {
  Clock clock;
  std::uint64_t digest = 0;
  /// The pairs in which the enemy saw the player or searched for them, by enemy and then by player.
  std::vector<Encounter> encounters;
  /// One for each player.
  std::vector<Outcome> player_outcomes;
  Tallies tallies;
  Cost cost;
  /// As many as the run's `Detail` asked for.
  std::vector<TraceEvent> events;
  std::optional<MissCause> miss_cause;
  /// Players who were found although no search for them took a step.
  int finds_without_step = 0;
  /// Players who escaped a last search that `gave_up_quickly`.
  int quick_give_ups = 0;
  /// After a miss for want of travel, the least limit with which the search could go on, and the time that it also
  /// lacked.
  std::optional<double> travel_needed_m;
  std::optional<double> extra_time_needed_s;
  History history{clock};
  /// In the order in which they were made.
  std::vector<CaughtPlayer> catches;
  std::vector<Arrival> arrivals;
  /// The enemies who end the run with no way back to their post or patrol.
  std::vector<int> cut_off;
  /// One for each player; unset for one who had no goal and was not caught.
  std::vector<std::optional<Fate>> fates;
  int players_with_goals = 0;
  /// One for each player: when it first appears.
  std::vector<Tick> starts;
  /// Before `duration_s` if all players had goals and have left.
  Tick last_tick = 0;
  /// One for each thing that the scenario says was observed.
  std::vector<GameComparison> comparisons;

  Outcome outcome() const;
  std::optional<Fate> fate() const;
  /// Null if the player was not caught.
  const CaughtPlayer* catch_of(int player) const;
  /// Null if the player did not arrive.
  const Arrival* arrival_of(int player) const;
  /// One for each of so many players.
  std::vector<Standing> standings(size_t players) const;
  /// The search that ended last, of the later encounter among equals; null without one.
  const SearchRecord* last_search() const;
};

}  // namespace lastseen
