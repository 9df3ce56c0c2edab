#pragma once

#include "enemy/memory.h"
#include "run/history.h"
#include "run/miss_cause.h"
#include "world/world.h"

namespace lastseen {

/// Rises when a release changes any decision.
inline constexpr int kBehaviourVersion = 1;

/// In order of precedence.
enum class Outcome { Found, Held, Undecided, Escaped, Unnoticed };
inline constexpr std::array<std::string_view, 5> kOutcomeNames{"found", "held", "undecided", "escaped", "unnoticed"};
inline std::string_view name_of(Outcome outcome) { return kOutcomeNames[static_cast<size_t>(outcome)]; }

Outcome outcome_of(const Encounter& encounter);

struct RunResult {
  Clock clock;
  std::uint64_t digest = 0;
  /// The pairs in which the enemy saw the player, by enemy and then by player.
  std::vector<Encounter> encounters;
  /// One for each player.
  std::vector<Outcome> player_outcomes;
  Tallies tallies;
  Cost cost;
  /// As many as the run's trace level asked for.
  std::vector<TraceEvent> events;
  std::optional<MissCause> miss_cause;
  History history;

  Outcome outcome() const;
  /// The search that ended last, of the later encounter among equals; null without one.
  const SearchRecord* last_search() const;
};

}  // namespace lastseen
