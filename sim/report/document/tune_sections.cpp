#include <fmt/format.h>

#include "report/document/sections.h"
#include "study/explain/words.h"

namespace lastseen::report {
namespace {

std::function<std::string(double)> figure_writer(const Target& target) {
  // In whole percents, a figure just outside its band would seem to be on its edge.
  return [axis = axis_of(target.measure.name)](double value) {
    return axis.kind == Axis::Kind::Share ? format_number(round_to_parts(100 * value, 10)) + '%'
                                          : figure_text(value, axis);
  };
}

/// An open end reaches past all that the chart shows.
Interval band_of(const TargetResult& result, const Estimate& before) {
  const Target& target = result.target;
  double most = target.min.value_or(0);
  for (const Estimate& each : {before, result.training, result.held_out})
    most = std::max(most, each.interval ? each.interval->high : each.value.value_or(0));
  const bool share = axis_of(target.measure.name).kind == Axis::Kind::Share;
  return {target.min.value_or(0), target.max.value_or(share ? 1 : 1.1 * most)};
}

Intervals target_chart(const std::string& name, const TargetResult& result, const Estimate& before) {
  const Target& target = result.target;
  const Interval band = band_of(result, before);
  Intervals chart{{fmt::format("{}: {}", name, target.measure.name),
                   fmt::format("The shaded band is the target, {}. Bars are 95% intervals.",
                               target.band_text(figure_writer(target)))},
                  axis_of(target.measure.name),
                  {{"Before, on the training scenarios", before, 1, band},
                   {"Tuned, on the training scenarios", result.training, 4, band}}};
  if (result.held_out.value) chart.rows.push_back({"Tuned, held out", result.held_out, 0, band});
  return chart;
}

std::string verdict_finding(const TunedPreset& tuned) {
  std::string text = fmt::format("{} {}.", tuned.name, verdict_words(verdict_of(tuned.targets)));
  for (const TargetResult& result : tuned.targets) text += ' ' + result.grounds(figure_writer(result.target));
  return text;
}

/// From the guard that the report calls "Before", which has the tuning's `--set`.
std::vector<TunedPreset::ChangeRow> tuned_changes(const Results& results, const TunedPreset& tuned) {
  std::vector<TunedPreset::ChangeRow> changes = tuned.changes;
  for (const auto& [key, value] : results.settings) {
    const auto change = std::ranges::find(changes, key, &TunedPreset::ChangeRow::key);
    if (change != changes.end()) change->from = value;
  }
  std::erase_if(changes, [](const TunedPreset::ChangeRow& change) { return change.from.text == change.to.text; });
  return changes;
}

Table changes_table(const Results& results) {
  Table table{{"The preset's changes", "Every other key keeps its value."}, {{"Key"}, {"Before"}}};
  for (const TunedPreset& tuned : results.tuned) {
    table.columns.push_back({fmt::format("{} ({})", tuned.name, tuned.file)});
    for (const TunedPreset::ChangeRow& change : tuned_changes(results, tuned)) {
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

void add_change_findings(const Results& results, Document& document) {
  std::vector<std::string> words;
  for (const auto& [key, value] : results.settings) words.push_back(key + '=' + value.text);
  if (!words.empty()) document.add_finding("Before, here and below, is the starting preset with {}.", listed(words));
  for (const std::string& direction : results.directions) document.findings.push_back(direction + '.');
  if (results.tuned.size() > 1) return;
  words.clear();
  for (const TunedPreset::ChangeRow& change : tuned_changes(results, results.tuned.front()))
    words.push_back(fmt::format("{} from {} to {}", change.key, change.from.text, change.to.text));
  document.findings.push_back(words.empty() ? "It changes nothing." : fmt::format("It changes {}.", listed(words)));
}

}  // namespace

void add_tuning(const Results& results, Document& document) {
  Section targets{"Targets"};
  for (const TunedPreset& tuned : results.tuned) {
    document.findings.push_back(verdict_finding(tuned));
    for (size_t index = 0; index < tuned.targets.size(); ++index)
      targets.blocks.emplace_back(target_chart(tuned.name, tuned.targets[index], tuned.before[index]));
    for (const std::string& reason : tuned.binds)
      document.warnings.push_back(fmt::format("{}: {}.", tuned.name, reason));
  }
  add_change_findings(results, document);
  if (results.held_out_count > 0) {
    document.add_finding("Quote the figures of the {}, which the tuner never saw.",
                         counted(results.held_out_count, "held-out scenario"));
  }
  const auto give_ups = [](const TunedPreset& each) { return QuickGiveUps{each.name, each.quick_give_ups}; };
  add_quick_give_ups(mapped(results.tuned, give_ups), document);
  for (const std::string& warning : results.warnings) {
    if (!warning.starts_with(kHeldOutWarningStart)) document.warnings.push_back(as_sentence(warning));
  }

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
