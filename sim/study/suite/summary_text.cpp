#include "study/suite/summary_text.h"

#include <fmt/format.h>

#include "core/rounding.h"
#include "io/text/table.h"
#include "io/text/text.h"

namespace lastseen {

std::string format_figure(std::optional<double> value, bool sign) {
  if (!value) return "-";
  const double shown = round_to_parts(*value, 100);
  return sign ? fmt::format("{:+.2f}", shown) : fmt::format("{:.2f}", shown);
}

std::string format_estimate(const Estimate& estimate, bool sign) {
  if (!estimate.value) return "- (n=0)";
  const auto figure = [&](double value) { return format_figure(value, sign); };
  const std::string interval =
      estimate.interval ? fmt::format("{} to {}, ", figure(estimate.interval->low), figure(estimate.interval->high))
                        : "";
  return fmt::format("{} ({}n={})", figure(*estimate.value), interval, estimate.n);
}

std::string format_metric(const MetricValue& value, std::string_view null) {
  if (const auto* number = std::get_if<double>(&value)) return format_number(*number);
  if (const auto* name = std::get_if<std::string_view>(&value)) return std::string(*name);
  return std::string(null);
}

std::string summary_table(std::span<const PresetSummary> presets) {
  const auto row = [&](std::string heading, const auto& cell) {
    std::vector<std::string> cells{std::move(heading)};
    for (const PresetSummary& summary : presets) cells.push_back(cell(summary));
    return cells;
  };
  TextTable table(row("", [](const PresetSummary& each) { return each.preset; }));
  table.add(row("runs", [](const PresetSummary& each) { return std::to_string(each.runs); }));
  for (const size_t index : rates_as_shown()) {
    const Rate& rate = rates()[index];
    if (std::ranges::none_of(presets, [&](const PresetSummary& each) { return rate.worth_showing(each.rates[index]); }))
      continue;
    table.add(row(fmt::format("{} (95%)", rate.words),
                  [&](const PresetSummary& each) { return format_estimate(each.rates[index]); }));
    if ((index != kFindRate && rate.role != Rate::Role::OptIn && rate.role != Rate::Role::Goal) || presets.size() == 1)
      continue;
    table.add(row("  difference from first", [&](const PresetSummary& each) {
      return each.differences.empty() ? "" : format_estimate(each.differences[index], true);
    }));
  }
  for (size_t reason = 0; reason < kStopReasonNames.size(); ++reason) {
    if (std::ranges::none_of(presets, [&](const PresetSummary& each) { return each.stop_reasons[reason] > 0; }))
      continue;
    table.add(row(std::string(kStopReasonNames[reason]),
                  [&](const PresetSummary& each) { return std::to_string(each.stop_reasons[reason]); }));
  }
  return table.text();
}

}  // namespace lastseen
