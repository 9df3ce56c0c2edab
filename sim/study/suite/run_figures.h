#pragma once

#include <map>

#include "core/lists.h"
#include "io/scenario/scenario_file.h"
#include "run/metrics.h"
#include "run/trouble.h"

namespace lastseen {

/// What one enemy did to the players.
struct EnemyCount {
  std::string id;
  /// Players whom it was the first to detect.
  double detections = 0;
  double catches = 0;
};

/// By enemy, in the order first met.
struct EnemyCounts {
  std::vector<EnemyCount> all;

  void add(const Trouble& trouble);
  void add(const EnemyCounts& more, double weight = 1);
  EnemyCount& of(const std::string& id);
};

/// What a summary needs of one run.
struct RunFigures {
  RunFigures() = default;
  RunFigures(const ScenarioFile& file, const RunResult& result);

  /// One for each of `metrics()`.
  std::vector<MetricValue> values;
  /// Players, by outcome.
  std::array<int, kOutcomeNames.size()> outcomes{};
  std::vector<GameComparison> comparisons;
  EnemyCounts by_enemy;
  /// Its scenario's.
  std::uint64_t situation = 0;

  const MetricValue& value_of(const Metric& metric) const {
    return values[static_cast<size_t>(&metric - metrics().data())];
  }
  /// The place of the run's value among the metric's names; unset for null.
  std::optional<size_t> name_index(const Metric& metric) const {
    const auto* name = std::get_if<std::string_view>(&value_of(metric));
    return name != nullptr ? index_of(metric.names, *name) : std::nullopt;
  }
  double players(Outcome outcome) const { return outcomes[static_cast<size_t>(outcome)]; }
};

/// Numbers the scenarios for resampling, so that those of one situation are left out together.
class Situations {
 public:
  /// `number` is the run's scenario's. That of the first scenario met in the same situation.
  size_t first_like(const RunFigures& run, size_t number) {
    return run.situation == 0 ? number : firsts_.try_emplace(run.situation, number).first->second;
  }

 private:
  std::map<std::uint64_t, size_t> firsts_;
};

/// A warning if several scenarios share one of these, which are their `ScenarioFile::situation`.
std::optional<std::string> situation_warning(std::vector<std::uint64_t> situations);

}  // namespace lastseen
