#include <fmt/format.h>

#include "io/json/json.h"
#include "io/text/text.h"
#include "study/check/report.h"
#include "study/suite/run_inputs.h"
#include "study/suite/summary_text.h"

namespace lastseen {
namespace {

Json value_of(const std::string& text) {
  if (const std::optional<double> number = parse_number(text)) return exact_json(*number);
  if (text == "true" || text == "false") return text == "true";
  return text == "null" ? Json() : Json(text);
}

/// Hashes and seeds may look like numbers that a double cannot hold, and so may a preset's name.
Json value_of(const std::string& text, std::string_view name) {
  const bool typed = find_metric(name) != nullptr || find_parameter(name) != nullptr || name == "behaviour_version";
  return typed ? value_of(text) : Json(text);
}

Json differences_json(std::span<const Difference> differences) {
  Json list = Json::array();
  for (const Difference& difference : differences) {
    list.push_back({{"source", difference.place ? "expect" : "baseline"},
                    {"what", difference.what},
                    {"expected", value_of(difference.expected, difference.what)},
                    {"actual", value_of(difference.actual, difference.what)}});
  }
  return list;
}

Json verdict_json(const CheckedScenario& scenario, const CheckedRun& run) {
  const Comparison& comparison = run.comparison;
  Json changed = Json::array();
  for (const ChangedInput& change : comparison.changed_inputs) {
    changed.push_back({{"input", change.input},
                       {"before", value_of(change.before, change.input)},
                       {"after", value_of(change.after, change.input)},
                       {"enemies", change.enemies.empty() ? Json() : Json(change.enemies)}});
  }
  Json first;
  if (const std::optional<DecisionDifference>& difference = comparison.first_difference) {
    const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    first = {{"number", difference->number},
             {"expected", or_null(difference->expected)},
             {"actual", or_null(difference->actual)}};
  }
  return {{"status", kCheckStatusNames[static_cast<size_t>(run.status)]},
          {"failures", differences_json(comparison.failures)},
          {"tolerated", differences_json(comparison.tolerated)},
          {"changed_inputs", std::move(changed)},
          {"first_difference", std::move(first)},
          {"rerun", run.status == CheckStatus::Passed ? Json() : Json(scenario.rerun)}};
}

}  // namespace

std::string check_json(const CheckReport& report) {
  std::vector<std::string> runs;
  Summary summary;
  Json errors = Json::array();
  Json unchecked = Json::array();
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
      runs.push_back(fmt::format("{},\"check\":{}}}", std::string_view(run.json).substr(0, run.json.size() - 1),
                                 dump(verdict_json(scenario, run))));
    }
  }
  Json counts;
  for (size_t status = 0; status < kCheckStatusNames.size(); ++status)
    counts[std::string(kCheckStatusNames[status])] = report.count(static_cast<CheckStatus>(status));
  const std::string head = dump({{"kind", "check"},
                                 {"counts", std::move(counts)},
                                 {"errors", std::move(errors)},
                                 {"unchecked_expectations", std::move(unchecked)},
                                 {"unused_baselines", report.unused_baselines}});
  return with_inputs(head.substr(0, head.size() - 1) + ',' + result_json_text(runs, summary.presets()).substr(1),
                     report.inputs);
}

}  // namespace lastseen
