#include "run/result.h"

namespace lastseen {

std::vector<Standing> RunResult::standings(size_t players) const {
  std::vector<Standing> all(players);
  for (const Encounter& encounter : encounters) all[static_cast<size_t>(encounter.player)].add(encounter);
  return all;
}

Outcome RunResult::outcome() const {
  return player_outcomes.empty() ? Outcome::Unnoticed : std::ranges::min(player_outcomes);
}

std::optional<Fate> RunResult::fate() const {
  std::optional<Fate> worst;
  for (const std::optional<Fate>& each : fates) {
    if (each && (!worst || each < worst)) worst = each;
  }
  return worst;
}

const CaughtPlayer* RunResult::catch_of(int player) const {
  const auto found = std::ranges::find(catches, player, &CaughtPlayer::player);
  return found == catches.end() ? nullptr : &*found;
}

const Arrival* RunResult::arrival_of(int player) const {
  const auto found = std::ranges::find(arrivals, player, &Arrival::player);
  return found == arrivals.end() ? nullptr : &*found;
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
