#include "study/suite/run_table.h"

#include <fmt/format.h>

#include "io/text/escape.h"
#include "io/text/text.h"
#include "study/suite/suite_loader.h"
#include "study/suite/summary_text.h"

namespace lastseen {
namespace {

constexpr size_t kMostRunsListed = 200;
constexpr size_t kMostHeistsListed = 20;
constexpr size_t kFailuresListed = 10;

std::vector<std::string> columns_for(std::span<const RunSpec> runs, bool heists, bool with_searches) {
  const auto can_catch = [](const RunSpec& run) {
    return std::ranges::any_of(run.presets, [](const Preset& preset) { return preset.behaviour.catch_range_m > 0; });
  };
  std::vector<std::string> columns{"scenario", "preset"};
  if (heists) columns.insert(columns.end(), {"fate", "heist_s", "unseen_s", "detected_by"});
  if (heists && !with_searches) return columns;
  columns.emplace_back("outcome");
  if (!heists) columns.emplace_back("detection_s");
  columns.insert(columns.end(), {"stop_reason", "checked", "search_s", "travel_m"});
  if (!heists && std::ranges::any_of(runs, can_catch)) columns.emplace_back("caught_s");
  return columns;
}

std::string cell_text(const std::string& column, const RunSpec& run, const RunFigures& figures) {
  const auto value = [&](std::string_view name) { return figures.value_of(*find_metric(name)); };
  if (column == "scenario") return run.file->id;
  if (column == "preset") return run.label;
  if (column == "detected_by") {
    std::vector<std::string> ids;
    for (const EnemyCount& enemy : figures.by_enemy.all) {
      if (enemy.detections > 0) ids.push_back(enemy.id);
    }
    return ids.empty() ? "-" : some_of(ids);
  }
  if (column == "checked") {
    if (!std::holds_alternative<double>(value("predictions"))) return "-";
    return fmt::format("{} of {}", format_metric(value("predictions_checked")), format_metric(value("predictions")));
  }
  const MetricValue figure = value(column);
  return std::holds_alternative<double>(figure) ? fmt::format("{:.2f}", std::get<double>(figure))
                                                : format_metric(figure);
}

}  // namespace

RunTable::RunTable(std::span<const RunSpec> runs, bool heists, bool with_searches)
    : runs_(runs.size()),
      columns_(columns_for(runs, heists, with_searches)),
      table_(columns_),
      only_failures_(heists && runs_ > (with_searches ? kMostRunsListed : kMostHeistsListed)) {}

void RunTable::add(const RunSpec& run, const RunFigures& figures) {
  const Tally ghosts = rates()[kGhostRate].of(figures);
  const bool failed = ghosts.sum < ghosts.n;
  if (failed && failures_++ == 0) first_failure_ = run.file;
  if (only_failures_ ? failed && failures_ <= kFailuresListed : runs_ <= kMostRunsListed)
    table_.add(mapped(columns_, [&](const std::string& column) { return cell_text(column, run, figures); }));
}

std::string RunTable::text(std::string_view options) const {
  constexpr const char* kElsewhere = "For each run's figures, use --json or --out.\n";
  if (only_failures_ ? failures_ == 0 : runs_ > kMostRunsListed) return kElsewhere;
  std::string text = table_.text();
  if (only_failures_) {
    const std::string some = failures_ > kFailuresListed ? fmt::format(" first {} of the", kFailuresListed) : "";
    text = fmt::format("The{} {} with a player who was detected or stranded:\n{}{}", some, counted(failures_, "run"),
                       text, kElsewhere);
  }
  if (first_failure_ != nullptr && first_failure_->heist) {
    text += fmt::format("To watch one: lastseen explain {}{} --out replay.html\n",
                        printable(shell_word(argument_for(*first_failure_))), options);
  }
  return text;
}

}  // namespace lastseen
