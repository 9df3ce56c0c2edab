#include "study/suite/summary.h"

namespace lastseen {

void Summary::add(const std::string& scenario, const std::string& preset, const RunFigures& run) {
  const auto known = std::ranges::find_if(groups_, [&](const Group& group) { return group.summary.preset == preset; });
  Group& group = known != groups_.end() ? *known : groups_.emplace_back(Group{{preset}});
  PresetSummary& summary = group.summary;
  ++summary.runs;
  for (size_t outcome = 0; outcome < run.outcomes.size(); ++outcome) summary.outcomes[outcome] += run.outcomes[outcome];
  for (size_t metric = 0; metric < summary.means.size(); ++metric) {
    if (const auto* number = std::get_if<double>(&run.values[metric])) summary.means[metric].add(*number);
  }
  if (const std::optional<size_t> reason = run.name_index(*find_metric("stop_reason"))) ++summary.stop_reasons[*reason];
  summary.by_enemy.add(run.by_enemy);

  const auto [numbered, is_new] = scenario_numbers_.try_emplace(scenario, scenario_numbers_.size());
  if (is_new) situation_of_.push_back(run.situation);
  const size_t number = situations_.first_like(run, numbered->second);
  std::vector<Tally>& tallies = group.by_scenario.try_emplace(number, rates().size()).first->second;
  for (size_t rate = 0; rate < tallies.size(); ++rate) tallies[rate] += rates()[rate].of(run);
}

std::vector<Tally> Summary::Group::tallies(size_t rate, const Group& other) const {
  std::vector<Tally> shared;
  for (const auto& [scenario, all] : by_scenario) {
    if (other.by_scenario.contains(scenario)) shared.push_back(all[rate]);
  }
  return shared;
}

std::vector<PresetSummary> Summary::presets() const {
  std::vector<PresetSummary> presets;
  for (const Group& group : groups_) {
    const Group& first = groups_.front();
    PresetSummary& summary = presets.emplace_back(group.summary);
    for (size_t rate = 0; rate < rates().size(); ++rate) {
      summary.rates.push_back(jackknife_rate(group.tallies(rate, group)));
      if (&group != &first)
        summary.differences.push_back(rate_difference(first.tallies(rate, group), group.tallies(rate, first)));
    }
  }
  return presets;
}

std::vector<std::string> Summary::warnings() const {
  std::vector<std::string> warnings;
  if (std::optional<std::string> text = situation_warning(situation_of_)) warnings.push_back(std::move(*text));
  for (const PresetSummary& summary : presets()) {
    if (const std::optional<std::string> text = stranded_warning(summary.rates))
      warnings.push_back(groups_.size() == 1 ? *text : "with " + summary.preset + ", " + *text);
  }
  return warnings;
}

}  // namespace lastseen
