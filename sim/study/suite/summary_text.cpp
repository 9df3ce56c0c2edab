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

namespace {

/// Of the players with goals, in the order in which they are shown.
std::array<std::pair<Fate, double>, 4> fates_of(const PresetSummary& summary) {
  const auto sum = [&](std::string_view metric) { return summary.tally_of(metric).sum; };
  return {{{Fate::Ghosted, sum("ghosts")},
           {Fate::Arrived, sum("arrivals") - sum("ghosts")},
           {Fate::Caught, sum("players_with_goals") - sum("arrivals") - sum("stranded")},
           {Fate::Stranded, sum("stranded")}}};
}

std::string enemy_table(std::span<const PresetSummary> presets) {
  constexpr size_t kMostEnemiesShown = 20;
  EnemyCounts together;
  for (const PresetSummary& summary : presets) together.add(summary.by_enemy);
  std::ranges::stable_sort(together.all, std::greater(), &EnemyCount::detections);
  std::vector<std::string> header{"enemy", "first detections", "catches"};
  if (presets.size() > 1) header.insert(header.begin() + 1, "preset");
  TextTable table(header);
  for (const EnemyCount& enemy : at_most(kMostEnemiesShown, together.all)) {
    for (const PresetSummary& summary : presets) {
      const EnemyCount* own = find_item(summary.by_enemy.all, enemy.id, &EnemyCount::id);
      if (own == nullptr) continue;
      std::vector<std::string> row{enemy.id, format_number(own->detections), format_number(own->catches)};
      if (presets.size() > 1) row.insert(row.begin() + 1, summary.preset);
      table.add(row);
    }
  }
  return table.text() + (together.all.size() > kMostEnemiesShown ? "For the other enemies, use --json.\n" : "");
}

}  // namespace

std::string summary_table(std::span<const PresetSummary> presets, bool with_searches) {
  const bool heists = std::ranges::any_of(presets, &PresetSummary::has_goals);
  with_searches = with_searches || !heists;
  const auto row = [&](std::string heading, const auto& cell) {
    std::vector<std::string> cells{std::move(heading)};
    for (const PresetSummary& summary : presets) cells.push_back(cell(summary));
    return cells;
  };
  TextTable table(row("", [](const PresetSummary& each) { return each.preset; }));
  table.add(row("runs", [](const PresetSummary& each) { return std::to_string(each.runs); }));
  for (size_t fate = 0; heists && fate < kFateNames.size(); ++fate) {
    table.add(row(std::string(name_of(fates_of(presets.front())[fate].first)),
                  [&](const PresetSummary& each) { return format_number(fates_of(each)[fate].second); }));
  }
  for (const size_t index : rates_as_shown()) {
    const Rate& rate = rates()[index];
    if (!with_searches && !rate.stands_beside(true)) continue;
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
  for (const char* metric : {"heist_s", "unseen_s"}) {
    if (!heists) break;
    table.add(row(fmt::format("mean {}", metric),
                  [&](const PresetSummary& each) { return format_figure(each.tally_of(metric).mean()); }));
  }
  for (size_t reason = 0; with_searches && reason < kStopReasonNames.size(); ++reason) {
    if (std::ranges::none_of(presets, [&](const PresetSummary& each) { return each.stop_reasons[reason] > 0; }))
      continue;
    table.add(row(std::string(kStopReasonNames[reason]),
                  [&](const PresetSummary& each) { return std::to_string(each.stop_reasons[reason]); }));
  }
  return heists ? table.text() + '\n' + enemy_table(presets) : table.text();
}

}  // namespace lastseen
