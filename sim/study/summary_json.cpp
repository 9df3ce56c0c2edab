#include "study/summary_json.h"

#include <fmt/format.h>

#include "study/summary_text.h"

namespace lastseen {
namespace {

Json counts_json(std::span<const std::string_view> names, std::span<const int> counts) {
  Json json = Json::object();
  for (size_t index = 0; index < names.size(); ++index) json[std::string(names[index])] = counts[index];
  return json;
}

}  // namespace

void put_estimate(Json& json, const std::string& name, const Estimate& estimate) {
  json[name] = number_json(estimate.value);
  json[name + "_n"] = exact_json(estimate.n);
  json[name + "_interval"] =
      estimate.interval ? Json{number_json(estimate.interval->low), number_json(estimate.interval->high)} : Json();
}

Json summary_json(std::span<const PresetSummary> presets) {
  Json list = Json::array();
  for (const PresetSummary& summary : presets) {
    Json json{{"preset", summary.preset}, {"runs", summary.runs}};
    put_estimate(json, "find_rate", estimate_rate(summary.found));
    put_estimate(json, "detect_rate", estimate_rate(summary.noticed));
    json["outcomes"] = counts_json(kOutcomeNames, summary.outcomes);
    json["stop_reasons"] = counts_json(kStopReasonNames, summary.stop_reasons);
    for (size_t index = 0; index < metrics().size(); ++index) {
      if (metrics()[index].type == MetricType::Name) continue;
      const Tally& tally = summary.means[index];
      json["means"][std::string(metrics()[index].name)] = {{"mean", number_json(tally.mean())},
                                                           {"n", exact_json(tally.n)}};
    }
    if (summary.find_rate_difference && summary.detect_rate_difference) {
      Json difference{{"from", presets.front().preset}};
      put_estimate(difference, "find_rate", *summary.find_rate_difference);
      put_estimate(difference, "detect_rate", *summary.detect_rate_difference);
      json["difference"] = std::move(difference);
    }
    list.push_back(std::move(json));
  }
  return list;
}

std::string result_json_text(std::span<const std::string> runs, std::span<const PresetSummary> presets) {
  std::vector<std::string> summaries;
  for (const Json& summary : summary_json(presets)) summaries.push_back(dump(summary));
  return fmt::format("{{\"format\":{},\"behaviour_version\":{},\"runs\":[\n{}\n],\"summary\":[\n{}\n]}}\n",
                     kFormatVersion, kBehaviourVersion, fmt::join(runs, ",\n"), fmt::join(summaries, ",\n"));
}

}  // namespace lastseen
