#include "study/suite/run_figures.h"

namespace lastseen {

RunFigures::RunFigures(const RunResult& result) : comparisons(result.comparisons) {
  values.reserve(metrics().size());
  for (const Metric& metric : metrics()) values.push_back(metric.of(result));
  for (const Outcome outcome : result.player_outcomes) ++outcomes[static_cast<size_t>(outcome)];
}

std::optional<size_t> RunFigures::name_index(const Metric& metric) const {
  const auto* name = std::get_if<std::string_view>(&value_of(metric));
  if (name == nullptr) return std::nullopt;
  return static_cast<size_t>(std::ranges::find(metric.names, *name) - metric.names.begin());
}

}  // namespace lastseen
