#include "study/suite/agreement.h"

#include <fmt/format.h>

#include "io/text/table.h"
#include "io/text/text.h"
#include "study/stats/statistics.h"
#include "study/suite/summary_text.h"

namespace lastseen {
namespace {

std::string observed_text(const MetricValue& value) {
  const auto* number = std::get_if<double>(&value);
  if (number != nullptr) return format_number(round_to_parts(*number, 100));
  return value == MetricValue() ? "none" : format_metric(value);
}

}  // namespace

std::optional<double> Agreement::Row::median_difference() const {
  if (differences.empty()) return std::nullopt;
  std::vector<double> sorted = differences;
  std::ranges::sort(sorted);
  return quantile_of(sorted, 0.5);
}

std::string Agreement::Row::sentence() const {
  // Rounded down, so that 100% means all.
  std::string text = fmt::format("{} agrees with the game on {} in {} of {} ({}%).", preset, metric->name, agreed,
                                 counted(cases, "run"), 100 * agreed / cases);
  std::vector<std::string> ways;
  if (only_in_game > 0) ways.push_back(fmt::format("in {} only the game has one", only_in_game));
  if (only_here > 0) ways.push_back(fmt::format("in {} only lastseen has one", only_here));
  if (differing > 0) ways.push_back(fmt::format("in {} the two differ", differing));
  if (!ways.empty()) text += fmt::format(" I{}.", listed(ways).substr(1));
  if (const double median = round_to_parts(median_difference().value_or(0), 100); median != 0) {
    const bool is_time = metric->name.ends_with("_s");
    text += fmt::format(
        " Where both have one, lastseen's is typically {}{} {}.", format_number(std::abs(median)), is_time ? " s" : "",
        moment_words(*metric).empty() ? (median > 0 ? "more" : "less") : (median > 0 ? "later" : "earlier"));
  }
  return text;
}

void Agreement::add(const std::string& scenario, const std::string& preset,
                    std::span<const GameComparison> comparisons) {
  for (const GameComparison& each : comparisons) {
    auto row = std::ranges::find_if(
        rows_, [&](const Row& known) { return known.metric == each.metric && known.preset == preset; });
    if (row == rows_.end()) row = rows_.insert(row, {preset, each.metric});
    ++row->cases;
    if (const std::optional<double> difference = each.difference()) row->differences.push_back(*difference);
    ++(each.agrees                  ? row->agreed
       : each.run == MetricValue()  ? row->only_in_game
       : each.game == MetricValue() ? row->only_here
                                    : row->differing);
    if (!each.agrees) misses_.push_back({scenario, preset, each});
  }
}

std::vector<Agreement::Miss> Agreement::misses() const {
  std::vector<Miss> sorted = misses_;
  std::ranges::stable_sort(sorted, std::greater(), [](const Miss& miss) { return miss.comparison.mismatch; });
  return sorted;
}

std::string Agreement::text() const {
  constexpr size_t kMostMissesShown = 10;
  std::string text;
  for (const Row& row : rows_) text += printable(row.sentence()) + '\n';
  if (misses_.empty()) return text.empty() ? text : '\n' + text;
  TextTable table({"worst first", "preset", "metric", "game", "lastseen"});
  const std::vector<Miss> worst = misses();
  for (const auto& [scenario, preset, each] : at_most(kMostMissesShown, worst))
    table.add({scenario, preset, std::string(each.metric->name), observed_text(each.game), observed_text(each.run)});
  return fmt::format(
      "\n{}\n{}{}To watch them, save the result with --out FILE, and use 'report FILE --replays 5'.\n", text,
      table.text(),
      worst.size() > kMostMissesShown ? fmt::format("And {} more. ", worst.size() - kMostMissesShown) : "");
}

std::string_view moment_words(const Metric& metric) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kMoments{{{"first_sight_s", "first seen"},
                                                                                   {"suspicion_s", "first suspected"},
                                                                                   {"detection_s", "detected"},
                                                                                   {"first_shot_s", "first shot at"},
                                                                                   {"caught_s", "caught"},
                                                                                   {"arrival_s", "at the goal"}}};
  const auto* found = std::ranges::find(kMoments, metric.name, [](const auto& row) { return row.first; });
  return found != kMoments.end() ? found->second : "";
}

std::string comparison_words(const GameComparison& comparison) {
  return fmt::format("{} is {} in the game, and {} here", comparison.metric->name, observed_text(comparison.game),
                     observed_text(comparison.run));
}

}  // namespace lastseen
