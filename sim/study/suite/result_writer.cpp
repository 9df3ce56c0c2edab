#include "study/suite/result_writer.h"

#include "io/text/format_version.h"

namespace lastseen {
namespace {

void write_preset_summary(JsonWriter& json, const PresetSummary& summary, const PresetSummary& first) {
  json.open_object().key("preset").text(summary.preset).key("runs").figure(summary.runs);
  write_rates(json, summary.rates);
  write_counts(json, "outcomes", kOutcomeNames, std::vector<double>(summary.outcomes.begin(), summary.outcomes.end()));
  write_counts(json, "stop_reasons", kStopReasonNames,
               std::vector<double>(summary.stop_reasons.begin(), summary.stop_reasons.end()));
  json.key("means").open_object();
  for (size_t index = 0; index < metrics().size(); ++index) {
    if (metrics()[index].type == MetricType::Name) continue;
    const Tally& tally = summary.means[index];
    json.key(metrics()[index].name).open_object().key("mean").figure(tally.mean()).key("n").figure(tally.n).close();
  }
  json.close();
  if (!summary.differences.empty())
    write_difference(json, JsonWriter().text(first.preset).finish(), summary.differences);
  json.close();
}

}  // namespace

void write_runs(JsonWriter& json, std::span<const WrittenJson> runs) {
  json.key("format").count(kFormatVersion).key("behaviour_version").count(kBehaviourVersion);
  json.key("runs").open_list(JsonWriter::Layout::Lines);
  for (const WrittenJson& run : runs) json.value(run);
  json.close();
}

void write_summary(JsonWriter& json, std::span<const PresetSummary> presets) {
  json.key("summary").open_list(JsonWriter::Layout::Lines);
  for (const PresetSummary& summary : presets) write_preset_summary(json, summary, presets.front());
  json.close();
}

void write_inputs(JsonWriter& json, const RunInputs& inputs) {
  json.key("inputs").open_object().key("preset").open_list();
  for (const RunInputs::PresetEntry& preset : inputs.presets) {
    json.open_object().key("enemy");
    preset.enemy.empty() ? json.null() : json.text(preset.enemy);
    json.key(preset.shipped ? "shipped" : "path").text(preset.reference).close();
  }
  json.close().key("set").texts(inputs.settings).key("enemies").texts(inputs.enemies);
  json.key("scenarios").open_list(JsonWriter::Layout::Lines);
  for (const RunInputs::ScenarioEntry& scenario : inputs.scenarios) {
    json.open_object().key("id").text(scenario.id).key("path").text(scenario.path);
    for (size_t part = 0; part < scenario.fingerprints.size(); ++part)
      json.key(RunInputs::kFingerprintKeys[part]).text(scenario.fingerprints[part]);
    json.close();
  }
  json.close().close();
}

void write_estimate(JsonWriter& json, const std::string& name, const Estimate& estimate) {
  json.key(name).figure(estimate.value).key(name + "_n").figure(estimate.n);
  write_interval(json.key(name + "_interval"), estimate);
}

void write_counts(JsonWriter& json, std::string_view name, std::span<const std::string_view> counted,
                  std::span<const double> counts) {
  json.key(name).open_object();
  for (size_t index = 0; index < counts.size(); ++index) json.key(counted[index]).figure(counts[index]);
  json.close();
}

void write_rates(JsonWriter& json, std::span<const Estimate> estimates) {
  for (size_t rate = 0; rate < estimates.size(); ++rate)
    write_estimate(json, std::string(rates()[rate].name), estimates[rate]);
}

void write_difference(JsonWriter& json, const WrittenJson& from, std::span<const Estimate> differences) {
  write_rates(json.key("difference").open_object().key("from").value(from), differences);
  json.close();
}

void write_measured(JsonWriter& json, std::string_view name, const Estimate& estimate, std::string_view value_key) {
  json.key(name).open_object().key(value_key).figure(estimate.value).key("n").figure(estimate.n);
  write_interval(json.key("interval"), estimate);
  json.close();
}

void write_interval(JsonWriter& json, const Estimate& estimate) {
  if (estimate.interval) {
    json.open_list().figure(estimate.interval->low).figure(estimate.interval->high).close();
  } else {
    json.null();
  }
}

}  // namespace lastseen
