#include "run/outcome.h"

namespace lastseen {

void Standing::add(const Encounter& encounter) {
  if (encounter.detection) {
    detected = true;
    in_sight = in_sight || encounter.in_sight_at_end;
    if (last_watcher == nullptr || encounter.last_sight >= last_watcher->last_sight) last_watcher = &encounter;
  }
  if (encounter.searches.empty()) return;
  anyone_walked = anyone_walked || std::ranges::any_of(encounter.searches, took_a_step);
  const auto lateness = [](const Encounter& each) {
    return std::pair(each.searches.back().end, was_cut_off(each.searches.back()));
  };
  if (last_searcher == nullptr || lateness(encounter) >= lateness(*last_searcher)) last_searcher = &encounter;
}

Outcome Standing::outcome() const {
  if (!detected) return Outcome::Unnoticed;
  if (in_sight) return last_searcher != nullptr ? Outcome::Found : Outcome::Held;
  return last_searcher != nullptr && was_cut_off(last_searcher->searches.back()) ? Outcome::Undecided
                                                                                 : Outcome::Escaped;
}

bool Standing::search_failed() const {
  return detected && last_searcher != nullptr && gave_up(last_searcher->searches.back()) &&
         last_watcher->last_sight <= last_searcher->searches.back().end;
}

Outcome outcome_of(const Encounter& encounter) {
  Standing standing;
  standing.add(encounter);
  return standing.outcome();
}

}  // namespace lastseen
