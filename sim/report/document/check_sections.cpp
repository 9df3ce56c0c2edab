#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/text/text.h"
#include "report/document/sections.h"

namespace lastseen::report {
namespace {

std::string on_lines(std::span<const std::string> lines) { return join(lines, ";\n"); }

/// As many as the terminal shows.
constexpr size_t kFailuresInBrief = 30;

std::string background_of(const RunRow& run) {
  std::string text =
      run.changed_inputs.empty() ? "" : fmt::format("Changed: {}.\n", fmt::join(run.changed_inputs, ", "));
  if (run.first_difference) text += difference_words(*run.first_difference) + '\n';
  return text + "Rerun: " + run.rerun;
}

/// A changed outcome comes before changed figures.
Table failures_table(const Results& results) {
  Table table{.heading = {"What did not pass", ""},
              .columns = {{"Scenario"}, {"Preset"}, {"What is wrong"}, {"Where to look"}},
              .rows_in_brief = kFailuresInBrief};
  for (const CheckError& error : results.errors)
    table.rows.push_back({error.scenario, "", on_lines(error.messages), "Rerun: " + error.rerun});
  for (const bool outcomes : {true, false}) {
    for (const RunRow& run : results.runs) {
      const auto is_outcome = [](const std::string& failure) { return failure.starts_with("outcome"); };
      if (run.failed && std::ranges::any_of(run.failures, is_outcome) == outcomes)
        table.rows.push_back({run.scenario, run.preset, on_lines(run.failures), background_of(run)});
    }
  }
  return table;
}

Table tolerated_table(const Results& results) {
  Table table{{"Changed, and passed", "These differ from the baseline by no more than the check allows."},
              {{"Scenario"}, {"Preset"}, {"What differs"}, {"Inputs that changed"}}};
  for (const RunRow& run : results.runs) {
    if (!run.failed && !run.tolerated.empty())
      table.rows.push_back({run.scenario, run.preset, on_lines(run.tolerated), on_lines(run.changed_inputs)});
  }
  return table;
}

Table rate_changes_table(const Results& results) {
  Table table{{"The suite's rates before and after", "Over the runs that the baseline has too, with 95% intervals."},
              {{"Preset"}, {"Rate"}, {"Baseline"}, {"Now"}, {"Difference (points)"}}};
  for (const RateChange& change : results.rate_changes) {
    const Axis axis = axis_of(change.rate->name);
    table.rows.push_back({change.preset, std::string(change.rate->words), estimate_text(change.before, axis),
                          estimate_text(change.after, axis),
                          estimate_text(change.difference, {"", Axis::Kind::Points})});
  }
  return table;
}

Table objects_table(const Results& results) {
  Table table{{"What changed in the level", ""}, {{"Level"}, {"Change"}}};
  for (const auto& [level, change] : results.changed_objects)
    table.rows.push_back({level.empty() ? "in its scenario" : level, change.text()});
  return table;
}

void add_check_findings(const Results& results, Document& document) {
  constexpr size_t kMostObjectsTold = 5;
  const CheckVerdict verdict{
      results.runs.size(), static_cast<size_t>(std::ranges::count(results.runs, true, &RunRow::failed)),
      results.errors.size(), results.requirements.size(),
      static_cast<size_t>(std::ranges::count(results.requirements, false, &RequirementRow::met))};
  document.findings.push_back(verdict.sentence());
  for (const auto& [text, met] : results.requirements) document.add_finding("{}: {}.", met ? "Met" : "Not met", text);
  std::vector<std::string> objects;
  for (const auto& [level, change] : at_most(kMostObjectsTold, results.changed_objects))
    objects.push_back(change.text());
  if (const size_t more = results.changed_objects.size() - objects.size(); more > 0)
    objects.push_back(fmt::format("{} more changed", more));
  if (!objects.empty()) document.add_finding("In the level, {}.", listed(objects));
  for (const RateChange& change : results.rate_changes) {
    if (!change.is_news()) continue;
    const Axis axis = axis_of(change.rate->name);
    document.add_finding("The {} of {} goes from {} in the baseline to {}.", change.rate->words, change.preset,
                         figure_text(change.before.value, axis), figure_text(change.after.value, axis));
  }
  document.findings.insert(document.findings.end(), results.notes.begin(), results.notes.end());
}

}  // namespace

std::string difference_words(const DecisionDifference& difference) {
  const auto or_none = [](const std::string& text) { return text.empty() ? "none" : text; };
  return fmt::format("The first decision that differs from the baseline is number {}.\nExpected: {}\nActual: {}",
                     difference.number, or_none(difference.expected), or_none(difference.actual));
}

void add_check(const Results& results, Document& document) {
  add_check_findings(results, document);
  Section section{"Check"};
  for (const auto table_of : {rate_changes_table, objects_table, failures_table, tolerated_table})
    section.add(table_of(results));
  document.add(std::move(section));
}

}  // namespace lastseen::report
