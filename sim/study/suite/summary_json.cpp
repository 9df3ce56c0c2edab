#include "study/suite/summary_json.h"

#include "io/text/text.h"
#include "study/suite/summary_text.h"

namespace lastseen {
namespace {

WrittenJson written_summary(const PresetSummary& summary, const PresetSummary& first) {
  JsonMembers members{{"preset", summary.preset}, {"runs", summary.runs}};
  JsonMembers difference{{"from", first.preset}};
  for (size_t rate = 0; rate < rates().size(); ++rate) {
    put_estimate(members, rates()[rate].name, summary.rates[rate]);
    if (!summary.differences.empty()) put_estimate(difference, rates()[rate].name, summary.differences[rate]);
  }
  Json means;
  for (size_t index = 0; index < metrics().size(); ++index) {
    const Tally& tally = summary.means[index];
    if (metrics()[index].type != MetricType::Name)
      means[std::string(metrics()[index].name)] = {{"mean", number_json(tally.mean())}, {"n", number_json(tally.n)}};
  }
  members.emplace_back("outcomes", counts_json(kOutcomeNames, summary.outcomes));
  members.emplace_back("stop_reasons", counts_json(kStopReasonNames, summary.stop_reasons));
  members.emplace_back("means", means);
  members.emplace_back("by_enemy", by_enemy_json(summary.by_enemy));
  if (!summary.differences.empty()) members.emplace_back("difference", joined_object(difference));
  return joined_object(members);
}

}  // namespace

Json by_enemy_json(const EnemyCounts& counts) {
  return list_of(counts.all, [](const EnemyCount& each) -> Json {
    return {{"id", each.id}, {"detections", number_json(each.detections)}, {"catches", number_json(each.catches)}};
  });
}

Json preset_entry_json(const RunInputs::PresetEntry& preset) {
  return {{"enemy", text_or_null(preset.enemy)}, {preset.shipped ? "shipped" : "path", preset.reference}};
}

Json scenario_entry_json(const RunInputs::ScenarioEntry& scenario) {
  Json json{{"id", scenario.id}, {"path", scenario.path}};
  for (size_t part = 0; part < scenario.fingerprints.size(); ++part)
    json[RunInputs::kFingerprintKeys[part]] = scenario.fingerprints[part];
  if (scenario.heist) json["heist"] = {{"number", scenario.heist->number}, {"seed", scenario.heist->seed}};
  return json;
}

void put_runs(JsonMembers& result, std::span<const WrittenJson> runs) {
  result.insert(result.end(), {{"format", kFormatVersion}, {"behaviour_version", kBehaviourVersion}});
  result.emplace_back("runs", by_line(runs));
}

std::string run_result_text(std::span<const WrittenJson> runs, std::span<const PresetSummary> presets,
                            const RunInputs& inputs, JsonMembers result) {
  put_runs(result, runs);
  const auto write = [&](const PresetSummary& each) { return written_summary(each, presets.front()); };
  result.emplace_back("summary", by_line(mapped(presets, write)));
  result.emplace_back("inputs",
                      joined_object({{"preset", list_of(inputs.presets, preset_entry_json)},
                                     {"set", inputs.settings},
                                     {"enemies", inputs.enemies},
                                     {"scenarios", by_line(list_of(inputs.scenarios, scenario_entry_json))}}));
  return joined_object(result).text + '\n';
}

void put_estimate(JsonMembers& members, std::string_view name, const Estimate& estimate) {
  members.emplace_back(std::string(name), written_figure(estimate.value));
  members.emplace_back(std::string(name) + "_n", written_figure(estimate.n));
  members.emplace_back(std::string(name) + "_interval", written_interval(estimate));
}

WrittenJson written_estimate(const Estimate& estimate, std::string_view value_key) {
  std::string text;
  text.reserve(64);
  text.append("{\"").append(value_key).append("\":").append(written_figure(estimate.value).text);
  text.append(",\"n\":").append(output_figure(estimate.n)).append(",\"interval\":");
  return {std::move(text.append(written_interval(estimate).text) += '}')};
}

WrittenJson written_interval(const Estimate& estimate) {
  if (!estimate.interval) return {};
  return {'[' + output_figure(estimate.interval->low) + ',' + output_figure(estimate.interval->high) + ']'};
}

WrittenJson written_figure(std::optional<double> value) {
  return value ? WrittenJson{output_figure(value)} : WrittenJson();
}

}  // namespace lastseen
