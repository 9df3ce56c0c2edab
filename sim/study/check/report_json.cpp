#include "study/check/report.h"
#include "study/suite/result_writer.h"

namespace lastseen {
namespace {

void write_rate_changes(JsonWriter& json, const CheckReport& report) {
  json.key("rates").open_list(JsonWriter::Layout::Lines);
  for (const RateChange& change : report.rate_changes()) {
    json.open_object().key("preset").text(change.preset).key("rate").text(change.rate->name);
    write_measured(json, "before", change.before);
    write_measured(json, "after", change.after);
    write_measured(json, "difference", change.difference);
    json.close();
  }
  json.close();
}

void write_level_changes(JsonWriter& json, const CheckReport& report) {
  json.key("changed_objects").open_list(JsonWriter::Layout::Lines);
  for (const LevelChange& level : report.level_changes()) {
    if (!*level.objects) continue;
    for (const ObjectChange& change : **level.objects) {
      json.open_object().key("level");
      level.name.empty() ? json.null() : json.text(level.name);
      json.key("name").text(change.name).key("change").text(ObjectChange::kKindNames[static_cast<size_t>(change.kind)]);
      json.key("distance_m");
      change.kind == ObjectChange::Kind::Moved ? json.figure(change.distance_m) : json.null();
      json.close();
    }
  }
  json.close();
}

void write_requirements(JsonWriter& json, const CheckReport& report) {
  json.key("requirements").open_list(JsonWriter::Layout::Lines);
  for (const Requirement& each : report.requirements) {
    json.open_object().key("measure").text(each.target.measure.name).key("preset");
    each.preset.empty() ? json.null() : json.text(each.preset);
    json.key("min").figure(each.target.min).key("max").figure(each.target.max).key("value").figure(each.estimate.value);
    write_interval(json.key("n").figure(each.estimate.n).key("interval"), each.estimate);
    json.key("met").flag(each.met()).key("text").text(each.text()).close();
  }
  json.close();
}

}  // namespace

std::string check_json(const CheckReport& report) {
  JsonWriter json;
  json.open_object().key("kind").text("check");
  json.key("status").text(kCheckStatusNames[static_cast<size_t>(report.verdict().status())]);
  std::array<double, kCheckStatusNames.size()> counts{};
  for (size_t status = 0; status < counts.size(); ++status)
    counts[status] = report.count(static_cast<CheckStatus>(status));
  write_counts(json, "counts", kCheckStatusNames, counts);

  json.key("errors").open_list();
  for (const CheckedScenario& scenario : report.scenarios) {
    if (!scenario.diagnostics.failed()) continue;
    json.open_object()
        .key("scenario")
        .text(scenario.file->id)
        .key("messages")
        .texts(problem_lines(scenario, scenario.runs.front()));
    json.key("rerun").text(scenario.rerun).close();
  }
  json.close().key("unchecked_expectations").open_list();
  for (const CheckedScenario& scenario : report.scenarios) {
    for (const std::string& preset : scenario.unchecked_presets)
      json.open_object().key("scenario").text(scenario.file->id).key("preset").text(preset).close();
  }
  json.close().key("unused_baselines").texts(report.unused_baselines).key("notes").texts(report.notes());
  write_rate_changes(json, report);
  write_level_changes(json, report);
  write_requirements(json, report);

  std::vector<WrittenJson> runs;
  Summary summary;
  for (const CheckedScenario& scenario : report.scenarios) {
    if (scenario.diagnostics.failed()) continue;
    for (const CheckedRun& run : scenario.runs) {
      summary.add(scenario.file->id, run.preset, run.figures);
      runs.push_back(run.json);
    }
  }
  write_runs(json, runs);
  write_summary(json, summary.presets());
  write_inputs(json, report.inputs);
  return json.finish_line();
}

}  // namespace lastseen
