#include "run/result.h"

namespace lastseen {

Outcome outcome_of(const Encounter& encounter) {
  if (encounter.searches.empty()) return encounter.detection ? Outcome::Held : Outcome::Unnoticed;
  const StopReason reason = encounter.searches.back().stop_reason;
  if (reason == StopReason::Reacquired) return Outcome::Found;
  return reason == StopReason::RunEnded || reason == StopReason::InvalidTarget ? Outcome::Undecided : Outcome::Escaped;
}

Outcome RunResult::outcome() const {
  return player_outcomes.empty() ? Outcome::Unnoticed : std::ranges::min(player_outcomes);
}

const SearchRecord* RunResult::last_search() const {
  const SearchRecord* last = nullptr;
  for (const Encounter& encounter : encounters) {
    if (!encounter.searches.empty() && (last == nullptr || encounter.searches.back().end >= last->end)) {
      last = &encounter.searches.back();
    }
  }
  return last;
}

}  // namespace lastseen
