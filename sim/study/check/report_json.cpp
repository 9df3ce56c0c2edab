#include "io/text/text.h"
#include "study/check/report.h"
#include "study/suite/summary_json.h"
#include "study/suite/summary_text.h"

namespace lastseen {
namespace {

Json value_of(const std::string& text, std::string_view name) {
  // Hashes and seeds may look like numbers that a double cannot hold, and so may a preset's name.
  if (find_metric(name) == nullptr && find_parameter(name) == nullptr && name != "behaviour_version") return text;
  if (const std::optional<double> number = parse_number(text)) return exact_json(*number);
  if (text == "true" || text == "false") return text == "true";
  return text == "null" ? Json() : Json(text);
}

Json difference_json(const Difference& difference) {
  return {{"source", difference.place ? "expect" : "baseline"},
          {"what", difference.what},
          {"expected", value_of(difference.expected, difference.what)},
          {"actual", value_of(difference.actual, difference.what)}};
}

WrittenJson written_rate_change(const RateChange& change) {
  return joined_object({{"preset", change.preset},
                        {"rate", change.rate->name},
                        {"before", written_estimate(change.before)},
                        {"after", written_estimate(change.after)},
                        {"difference", written_estimate(change.difference)}});
}

Json changed_object_json(const ChangedObject& object) {
  const auto& [level, change] = object;
  return {{"level", text_or_null(level)},
          {"name", change.name},
          {"change", ObjectChange::kKindNames[static_cast<size_t>(change.kind)]},
          {"distance_m", change.kind == ObjectChange::Kind::Moved ? number_json(change.distance_m) : Json()}};
}

WrittenJson written_requirement(const Requirement& each) {
  return joined_object({{"measure", each.target.measure.name},
                        {"preset", text_or_null(each.preset)},
                        {"min", written_figure(each.target.min)},
                        {"max", written_figure(each.target.max)},
                        {"value", written_figure(each.estimate.value)},
                        {"n", written_figure(each.estimate.n)},
                        {"interval", written_interval(each.estimate)},
                        {"met", each.met()},
                        {"text", each.text()}});
}

}  // namespace

Json verdict_json(const CheckedScenario& scenario, const CheckedRun& run) {
  const Comparison& comparison = run.comparison;
  Json changed = Json::array();
  for (const ChangedInput& change : comparison.changed_inputs) {
    changed.push_back({{"input", change.input},
                       {"before", value_of(change.before, change.input)},
                       {"after", value_of(change.after, change.input)},
                       {"enemies", change.enemies.empty() ? Json() : Json(change.enemies)}});
    if (change.input == "level" && !scenario.file->level_name.empty())
      changed.back()["name"] = scenario.file->level_name;
  }
  Json first;
  if (const std::optional<DecisionDifference>& difference = comparison.first_difference) {
    first = {{"number", difference->number},
             {"expected", text_or_null(difference->expected)},
             {"actual", text_or_null(difference->actual)}};
  }
  return {{"status", kCheckStatusNames[static_cast<size_t>(run.status)]},
          {"failures", list_of(comparison.failures, difference_json)},
          {"tolerated", list_of(comparison.tolerated, difference_json)},
          {"changed_inputs", std::move(changed)},
          {"first_difference", std::move(first)},
          {"rerun", run.status == CheckStatus::Passed ? Json() : Json(scenario.rerun)}};
}

std::string check_json(const CheckReport& report) {
  using enum CheckStatus;
  const std::array counts{report.count(Passed), report.count(Failed), report.count(Error)};
  Json errors = Json::array();
  Json unchecked = Json::array();
  std::vector<WrittenJson> runs;
  Summary summary;
  for (const CheckedScenario& scenario : report.scenarios) {
    const std::string& id = scenario.file->id;
    for (const std::string& preset : scenario.unchecked_presets)
      unchecked.push_back({{"scenario", id}, {"preset", preset}});
    if (scenario.diagnostics.failed()) {
      errors.push_back(
          {{"scenario", id}, {"messages", problem_lines(scenario, scenario.runs.front())}, {"rerun", scenario.rerun}});
      continue;
    }
    for (const CheckedRun& run : scenario.runs) {
      summary.add(id, run.preset, run.figures);
      runs.push_back(run.json);
    }
  }
  const JsonMembers head{{"kind", "check"},
                         {"status", kCheckStatusNames[static_cast<size_t>(report.verdict().status())]},
                         {"counts", counts_json(kCheckStatusNames, counts)},
                         {"errors", errors},
                         {"unchecked_expectations", unchecked},
                         {"unused_baselines", report.unused_baselines},
                         {"notes", report.notes()},
                         {"rates", by_line(mapped(report.rate_changes(), written_rate_change))},
                         {"changed_objects", by_line(list_of(report.changed_objects, changed_object_json))},
                         {"requirements", by_line(mapped(report.requirements, written_requirement))}};
  return run_result_text(runs, summary.presets(), report.inputs, head);
}

}  // namespace lastseen
