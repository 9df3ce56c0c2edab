#include "study/suite/run_figures.h"

#include <fmt/format.h>

namespace lastseen {

EnemyCount& EnemyCounts::of(const std::string& id) {
  const auto known = std::ranges::find(all, id, &EnemyCount::id);
  return known != all.end() ? *known : all.emplace_back(EnemyCount{id});
}

void EnemyCounts::add(const Trouble& trouble) {
  EnemyCount& count = of(trouble.by);
  ++(trouble.caught ? count.catches : count.detections);
}

void EnemyCounts::add(const EnemyCounts& more, double weight) {
  for (size_t index = 0; index < more.all.size(); ++index) {
    const EnemyCount& added = more.all[index];
    // Most suites have the same enemies throughout.
    EnemyCount& count = index < all.size() && all[index].id == added.id ? all[index] : of(added.id);
    count.detections += weight * added.detections;
    count.catches += weight * added.catches;
  }
}

RunFigures::RunFigures(const ScenarioFile& file, const RunResult& result)
    : values(mapped(metrics(), [&](const Metric& metric) { return metric.of(result); })),
      comparisons(result.comparisons),
      by_enemy{mapped(file.scenario.enemies, [](const EnemySetup& enemy) { return EnemyCount{enemy.id}; })},
      situation(file.situation) {
  for (const Outcome outcome : result.player_outcomes) ++outcomes[static_cast<size_t>(outcome)];
  for (const Trouble& trouble : troubles_of(file.scenario, result)) by_enemy.add(trouble);
}

std::optional<std::string> situation_warning(std::vector<std::uint64_t> situations) {
  std::erase(situations, 0);
  std::map<std::uint64_t, size_t> counts;
  size_t most = 0;
  for (const std::uint64_t situation : situations) most = std::max(most, ++counts[situation]);
  if (most < 2) return std::nullopt;
  return fmt::format(
      "{} heists differ only in when the player starts, and no enemy moves or turns. They are one situation, and count "
      "as one in the intervals",
      most);
}

}  // namespace lastseen
