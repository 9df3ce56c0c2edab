#include "study/suite/summary.h"

#include <numeric>

namespace lastseen {
namespace {

double count_of(const RunFigures& run, Outcome outcome) { return run.outcomes[static_cast<size_t>(outcome)]; }

}  // namespace

RunFigures::RunFigures(const RunResult& result) {
  values.reserve(metrics().size());
  for (const Metric& metric : metrics()) values.push_back(metric.of(result));
  for (const Outcome outcome : result.player_outcomes) ++outcomes[static_cast<size_t>(outcome)];
}

std::optional<size_t> RunFigures::name_index(const Metric& metric) const {
  const auto* name = std::get_if<std::string_view>(&value_of(metric));
  if (name == nullptr) return std::nullopt;
  return static_cast<size_t>(std::ranges::find(metric.names, *name) - metric.names.begin());
}

Tally RunFigures::found() const {
  return {count_of(*this, Outcome::Found), count_of(*this, Outcome::Found) + count_of(*this, Outcome::Escaped)};
}

Tally RunFigures::noticed() const {
  const double players = std::accumulate(outcomes.begin(), outcomes.end(), 0.0);
  return {players - count_of(*this, Outcome::Unnoticed), players};
}

void PresetSummary::add(const RunFigures& run) {
  ++runs;
  found += run.found();
  noticed += run.noticed();
  for (size_t outcome = 0; outcome < outcomes.size(); ++outcome) outcomes[outcome] += run.outcomes[outcome];
  for (size_t metric = 0; metric < means.size(); ++metric) {
    if (const auto* number = std::get_if<double>(&run.values[metric])) means[metric].add(*number);
  }
  if (const std::optional<size_t> reason = run.name_index(*find_metric("stop_reason"))) ++stop_reasons[*reason];
}

void Summary::add(const std::string& scenario, const std::string& preset, const RunFigures& run) {
  const auto known = std::ranges::find_if(groups_, [&](const Group& group) { return group.summary.preset == preset; });
  Group& group = known != groups_.end() ? *known : groups_.emplace_back(Group{{preset}});
  group.summary.add(run);
  Rates& rates = group.by_scenario[scenario];
  rates.found += run.found();
  rates.noticed += run.noticed();
}

std::vector<PresetSummary> Summary::presets() const {
  std::vector<PresetSummary> presets;
  for (const Group& group : groups_) {
    PresetSummary& summary = presets.emplace_back(group.summary);
    if (presets.size() == 1) continue;
    std::vector<TallyPair> found;
    std::vector<TallyPair> noticed;
    for (const auto& [scenario, first] : groups_.front().by_scenario) {
      const auto second = group.by_scenario.find(scenario);
      if (second == group.by_scenario.end()) continue;
      found.push_back({first.found, second->second.found});
      noticed.push_back({first.noticed, second->second.noticed});
    }
    summary.find_rate_difference = estimate_paired_difference(found);
    summary.detect_rate_difference = estimate_paired_difference(noticed);
  }
  return presets;
}

}  // namespace lastseen
