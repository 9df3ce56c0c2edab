#include "study/suite/summary_json.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include "io/json/json.h"
#include "study/suite/summary_text.h"

namespace lastseen {
namespace {

std::string preset_summary_json(const PresetSummary& summary, const PresetSummary& first) {
  std::vector<std::string> means;
  for (size_t index = 0; index < metrics().size(); ++index) {
    if (metrics()[index].type == MetricType::Name) continue;
    const Tally& tally = summary.means[index];
    means.push_back(fmt::format(R"("{}":{{"mean":{},"n":{}}})", metrics()[index].name,
                                output_figure(tally.mean(), "null"), tally.n));
  }
  const std::vector<double> outcomes(summary.outcomes.begin(), summary.outcomes.end());
  const std::vector<double> stop_reasons(summary.stop_reasons.begin(), summary.stop_reasons.end());
  std::string text =
      fmt::format(R"({{"preset":{},"runs":{},{},{},"outcomes":{},"stop_reasons":{},"means":{{{}}})",
                  dump(summary.preset), summary.runs, estimate_fields("find_rate", estimate_rate(summary.found)),
                  estimate_fields("detect_rate", estimate_rate(summary.noticed)), counts_json(kOutcomeNames, outcomes),
                  counts_json(kStopReasonNames, stop_reasons), fmt::join(means, ","));
  if (summary.find_rate_difference && summary.detect_rate_difference) {
    text += R"(,"difference":)" +
            difference_json(dump(first.preset), *summary.find_rate_difference, *summary.detect_rate_difference);
  }
  return text + '}';
}

}  // namespace

std::string output_figure(std::optional<double> value, std::string_view null) {
  // Most counts are 0.
  if (value == 0.0) return "0";
  return value ? fmt::format(FMT_COMPILE("{}"), round_for_output(*value)) : std::string(null);
}

std::string interval_json(const Estimate& estimate) {
  if (!estimate.interval) return "null";
  return '[' + output_figure(estimate.interval->low) + ',' + output_figure(estimate.interval->high) + ']';
}

std::string estimate_fields(std::string_view name, const Estimate& estimate) {
  return fmt::format(R"("{0}":{1},"{0}_n":{2},"{0}_interval":{3})", name, output_figure(estimate.value, "null"),
                     output_figure(estimate.n), interval_json(estimate));
}

std::string counts_json(std::span<const std::string_view> names, std::span<const double> counts) {
  std::string text;
  for (size_t index = 0; index < names.size(); ++index)
    text.append(index == 0 ? "{\"" : ",\"").append(names[index]).append("\":").append(output_figure(counts[index]));
  return text + '}';
}

std::string difference_json(std::string_view from, const Estimate& find_rate, const Estimate& detect_rate) {
  return fmt::format(R"({{"from":{},{},{}}})", from, estimate_fields("find_rate", find_rate),
                     estimate_fields("detect_rate", detect_rate));
}

std::string result_json_text(std::span<const std::string> runs, std::span<const PresetSummary> presets) {
  std::vector<std::string> summaries;
  summaries.reserve(presets.size());
  for (const PresetSummary& summary : presets) summaries.push_back(preset_summary_json(summary, presets.front()));
  return fmt::format("{{\"format\":{},\"behaviour_version\":{},\"runs\":[\n{}\n],\"summary\":[\n{}\n]}}\n",
                     kFormatVersion, kBehaviourVersion, fmt::join(runs, ",\n"), fmt::join(summaries, ",\n"));
}

}  // namespace lastseen
