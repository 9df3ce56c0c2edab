#include <fmt/format.h>

#include "report/document/sections.h"
#include "study/explain/words.h"

namespace lastseen::report {
namespace {

using TargetRow = TunedPreset::TargetRow;

std::string band_words(const TargetRow& target) {
  const Axis axis = axis_of(target.measure);
  if (target.min && target.max)
    return fmt::format("{} to {}", figure_text(target.min, axis), figure_text(target.max, axis));
  return target.min ? "at least " + figure_text(target.min, axis) : "at most " + figure_text(target.max, axis);
}

/// An open end reaches past all that the chart shows.
Interval band_of(const TargetRow& target) {
  double most = target.min.value_or(0);
  for (const Estimate& each : {target.before, target.training, target.held_out}) {
    most = std::max(most, each.interval ? each.interval->high : each.value.value_or(0));
  }
  const bool share = axis_of(target.measure).kind == Axis::Kind::Share;
  return {target.min.value_or(0), target.max.value_or(share ? 1 : 1.1 * most)};
}

Intervals target_chart(const TunedPreset& tuned, const TargetRow& target) {
  const Interval band = band_of(target);
  Intervals chart{{fmt::format("{}: {}", tuned.name, target.measure),
                   fmt::format("The shaded band is the target, {}. Bars are 95% intervals.", band_words(target))},
                  axis_of(target.measure),
                  {{"Before, on the training scenarios", target.before, 1, band},
                   {"Tuned, on the training scenarios", target.training, 4, band}}};
  if (target.held_out.value) chart.rows.push_back({"Tuned, held out", target.held_out, 0, band});
  return chart;
}

std::string target_finding(const TunedPreset& tuned, const TargetRow& target) {
  const Axis axis = axis_of(target.measure);
  const std::string training =
      fmt::format("{} {} its {} target of {}: from {} to {} in training", tuned.name,
                  target.reached ? "reached" : "missed", target.measure, band_words(target),
                  figure_text(target.before.value, axis), figure_text(target.training.value, axis));
  if (!target.held_out.value) return training + ", with no held-out result to confirm it.";
  return fmt::format("{}, and {} held out, which is {} the band.", training, estimate_text(target.held_out, axis),
                     target.held_out_in_band ? "in" : "outside");
}

Table changes_table(const Results& results) {
  Table table{{"The preset's changes", "Every other key keeps its value."}, {{"Key"}, {"Before"}}};
  for (const TunedPreset& tuned : results.tuned) {
    table.columns.push_back({fmt::format("{} ({})", tuned.name, tuned.file)});
    for (const TunedPreset::ChangeRow& change : tuned.changes) {
      const auto is_its_row = [&](const std::vector<Cell>& row) { return row.front() == Cell(change.key); };
      auto row = std::ranges::find_if(table.rows, is_its_row);
      if (row == table.rows.end()) {
        row = table.rows.emplace(row, 2 + results.tuned.size(), change.from.text);
        row->front() = change.key;
      }
      (*row)[table.columns.size() - 1] = change.to.text;
    }
  }
  return table;
}

}  // namespace

void add_tuning(const Results& results, Document& document) {
  Section targets{"Targets"};
  for (const TunedPreset& tuned : results.tuned) {
    for (const TargetRow& target : tuned.targets) {
      document.findings.push_back(target_finding(tuned, target));
      targets.blocks.emplace_back(target_chart(tuned, target));
    }
    for (const std::string& reason : tuned.binds)
      document.warnings.push_back(fmt::format("{}: {}.", tuned.name, reason));
  }
  if (results.tuned.size() == 1) {
    std::vector<std::string> changes;
    for (const TunedPreset::ChangeRow& change : results.tuned.front().changes) {
      changes.push_back(fmt::format("{} from {} to {}", change.key, change.from.text, change.to.text));
    }
    document.findings.push_back(changes.empty() ? "It changes nothing."
                                                : fmt::format("It changes {}.", listed(changes)));
  }
  if (results.held_out_count > 0) {
    document.findings.push_back(fmt::format("The tuner never saw the {}, so theirs are the figures to quote.",
                                            counted(results.held_out_count, "held-out scenario")));
  }
  for (const std::string& warning : results.warnings) document.warnings.push_back(as_sentence(warning));

  document.sections.push_back(std::move(targets));
  if (Table changes = changes_table(results); !changes.rows.empty())
    document.sections.push_back({"Changes", {std::move(changes)}});
  if (results.points.empty()) return;
  Table tried = points_table(results);
  tried.heading.title = "What was tried, on the training scenarios";
  if (tried.rows.size() == results.points.size()) {
    std::ranges::sort(tried.rows, {}, [](const std::vector<Cell>& row) { return std::get<double>(row.front()); });
    tried.heading.caption = "In the order in which they were tried. Click a heading to sort.";
  }
  document.sections.push_back({"Evaluations", {std::move(tried)}, false});
}

}  // namespace lastseen::report
