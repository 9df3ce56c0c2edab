#include "run/trouble.h"

#include <map>

namespace lastseen {

std::vector<Trouble> troubles_of(const Scenario& scenario, const RunResult& result) {
  std::map<int, const Encounter*> firsts;
  for (const Encounter& encounter : result.encounters) {
    if (!encounter.detection) continue;
    const Encounter*& first = firsts[encounter.player];
    if (first == nullptr || encounter.detection < first->detection) first = &encounter;
  }
  std::vector<Trouble> troubles;
  const auto add = [&](int player, bool caught, Tick tick, int enemy) {
    troubles.push_back(
        {player, caught, tick, result.history.player_at(player, tick).at, scenario.id_of(enemy_actor(enemy))});
  };
  for (const auto& [player, first] : firsts) add(player, false, first->detection.value(), first->enemy);
  for (const CaughtPlayer& made : result.catches) add(made.player, true, made.tick, made.enemy);
  return troubles;
}

}  // namespace lastseen
