#pragma once

#include "enemy/memory.h"

namespace lastseen {

/// How things stand with a player at the end of the run, or when they leave it. A run takes the first of these that any
/// of its players has.
enum class Outcome { Found, Held, Undecided, Escaped, Unnoticed };
inline constexpr std::array<std::string_view, 5> kOutcomeNames{"found", "held", "undecided", "escaped", "unnoticed"};
inline std::string_view name_of(Outcome outcome) { return kOutcomeNames[static_cast<size_t>(outcome)]; }

/// What became of a player who had a goal, or was caught. A run takes the first of these that any of its players has.
enum class Fate { Caught, Stranded, Arrived, Ghosted };
inline constexpr std::array<std::string_view, 4> kFateNames{"caught", "stranded", "arrived", "ghosted"};
inline std::string_view name_of(Fate fate) { return kFateNames[static_cast<size_t>(fate)]; }

/// At the last goal.
struct Arrival {
  int player = 0;
  Tick tick = 0;
};

struct CaughtPlayer {
  int player = 0;
  int enemy = 0;
  Tick tick = 0;
};

/// Whether something other than the enemy's own decision ended the search.
inline bool was_cut_off(const SearchRecord& search) {
  return search.stop_reason == StopReason::RunEnded || search.stop_reason == StopReason::InvalidTarget;
}

/// Whether the enemy ended the search without the player.
inline bool gave_up(const SearchRecord& search) {
  return !was_cut_off(search) && search.stop_reason != StopReason::Reacquired;
}

inline bool took_a_step(const SearchRecord& search) { return search.travel_m > kRounding; }

/// Within a second and without a step, which looks broken to a player.
inline bool gave_up_quickly(const SearchRecord& search, const Clock& clock) {
  return gave_up(search) && search.end - search.start <= clock.tick_hz && !took_a_step(search);
}

/// What one player's encounters come to together. It points into them.
struct Standing {
  bool detected = false;
  bool in_sight = false;
  /// In any search.
  bool anyone_walked = false;
  /// Whose search ended last. Among equals one that was cut off counts as the later, and then the later encounter's.
  const Encounter* last_searcher = nullptr;
  /// Of the enemies that detected the player, the one that saw them last.
  const Encounter* last_watcher = nullptr;

  void add(const Encounter& encounter);
  Outcome outcome() const;
  /// Whether the last search gave up, and nobody has seen the player since.
  bool search_failed() const;
};

Outcome outcome_of(const Encounter& encounter);

}  // namespace lastseen
