#include "study/check/verdict_json.h"

#include "io/text/text.h"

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

Json difference_json(const Difference& difference) {
  return {{"source", difference.place ? "expect" : "baseline"},
          {"what", difference.what},
          {"expected", value_of(difference.expected, difference.what)},
          {"actual", value_of(difference.actual, difference.what)}};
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

}  // namespace lastseen
