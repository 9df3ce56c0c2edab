#pragma once

#include "core/lists.h"
#include "run/metrics.h"

namespace lastseen {

/// What a summary needs of one run.
struct RunFigures {
  RunFigures() = default;
  explicit RunFigures(const RunResult& result)
      : values(mapped(metrics(), [&](const Metric& metric) { return metric.of(result); })),
        comparisons(result.comparisons) {
    for (const Outcome outcome : result.player_outcomes) ++outcomes[static_cast<size_t>(outcome)];
  }

  /// One for each of `metrics()`.
  std::vector<MetricValue> values;
  /// Players, by outcome.
  std::array<int, kOutcomeNames.size()> outcomes{};
  std::vector<GameComparison> comparisons;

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

}  // namespace lastseen
