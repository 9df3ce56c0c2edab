#include "study/check/report.h"
#include "study/suite/result_writer.h"

namespace lastseen {

std::string check_json(const CheckReport& report) {
  JsonWriter json;
  json.open_object().key("kind").text("check");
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
  json.close().key("unused_baselines").texts(report.unused_baselines);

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
