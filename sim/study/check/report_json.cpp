#include "study/check/report.h"
#include "study/suite/summary_json.h"

namespace lastseen {
namespace {

WrittenJson written_rate_change(const RateChange& change) {
  return joined_object({{"preset", change.preset},
                        {"rate", change.rate->name},
                        {"before", written_estimate(change.before)},
                        {"after", written_estimate(change.after)},
                        {"difference", written_estimate(change.difference)}});
}

Json changed_objects_json(const CheckReport& report) {
  Json list = Json::array();
  for (const LevelChange& level : report.level_changes()) {
    if (!*level.objects) continue;
    for (const ObjectChange& change : **level.objects) {
      list.push_back(
          {{"level", text_or_null(level.name)},
           {"name", change.name},
           {"change", ObjectChange::kKindNames[static_cast<size_t>(change.kind)]},
           {"distance_m", change.kind == ObjectChange::Kind::Moved ? number_json(change.distance_m) : Json()}});
    }
  }
  return list;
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

std::string check_json(const CheckReport& report) {
  Json counts;
  for (size_t status = 0; status < kCheckStatusNames.size(); ++status)
    counts[std::string(kCheckStatusNames[status])] = report.count(static_cast<CheckStatus>(status));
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
  JsonMembers result{{"kind", "check"},
                     {"status", kCheckStatusNames[static_cast<size_t>(report.verdict().status())]},
                     {"counts", counts},
                     {"errors", errors},
                     {"unchecked_expectations", unchecked},
                     {"unused_baselines", report.unused_baselines},
                     {"notes", report.notes()},
                     {"rates", by_line(mapped(report.rate_changes(), written_rate_change))},
                     {"changed_objects", by_line(changed_objects_json(report))},
                     {"requirements", by_line(mapped(report.requirements, written_requirement))}};
  put_runs(result, runs);
  put_summary(result, summary.presets(), report.inputs);
  return joined_object(result).text + '\n';
}

}  // namespace lastseen
