#include <fmt/format.h>

#include "io/files/output_batch.h"
#include "io/scenario/result_json.h"
#include "io/scenario/suite.h"
#include "io/text/table.h"
#include "progress.h"
#include "session.h"
#include "study/suite/agreement.h"
#include "study/suite/play_run.h"
#include "study/suite/summary_text.h"

namespace lastseen::cli {
namespace {

constexpr size_t kMostRowsShown = 200;
constexpr size_t kRunsAtOnce = 256;
/// Bounds the memory that traces take while they wait to be written in order.
constexpr size_t kTracesForEachJob = 4;

struct FinishedRun {
  RunFigures figures;
  WrittenJson json;
  std::string trace;
  bool cut_short = false;
  std::vector<std::string> warnings;
};

bool has_search_cut_short(const RunResult& result) {
  return std::ranges::any_of(result.encounters, [](const Encounter& encounter) {
    return !encounter.searches.empty() && encounter.searches.back().stop_reason == StopReason::RunEnded;
  });
}

std::vector<std::string> table_row(const RunSpec& run, const RunFigures& figures, bool with_catches, bool with_goals) {
  const auto value = [&](std::string_view name) { return figures.value_of(*find_metric(name)); };
  const auto decimals = [&](std::string_view name) {
    const MetricValue figure = value(name);
    return std::holds_alternative<double>(figure) ? fmt::format("{:.2f}", std::get<double>(figure)) : "-";
  };
  const bool searched = std::holds_alternative<double>(value("predictions"));
  std::vector<std::string> row{run.file->id,
                               run.label,
                               format_metric(value("outcome")),
                               decimals("detection_s"),
                               format_metric(value("stop_reason")),
                               searched ? fmt::format("{} of {}", format_metric(value("predictions_checked")),
                                                      format_metric(value("predictions")))
                                        : "-",
                               decimals("search_s"),
                               decimals("travel_m")};
  if (with_goals) row.insert(row.begin() + 2, {format_metric(value("fate")), decimals("arrival_s")});
  if (with_catches) row.push_back(decimals("caught_s"));
  return row;
}

bool can_catch(const RunSpec& run) {
  return std::ranges::any_of(run.presets, [](const Preset& preset) { return preset.behaviour.catch_range_m > 0; });
}

ExitCode run_scenarios(Session& session) {
  const std::vector<ScenarioFile> suite =
      load_suite(session.arguments.all("SCENARIO"), session.loader, session.diagnostics);
  const Overrides overrides = session.overrides(suite);
  const std::vector<RunSpec> runs = plan_runs(suite, overrides, session.diagnostics);
  const auto out_path = session.output_file("--out", output::kRunResult);
  const auto trace_path = session.output_file("--trace", output::kTrace);
  for (const RunSpec& run : runs) {
    if (const std::optional<InputError> refusal = trace_path ? too_long_to_trace(*run.file, run.presets) : std::nullopt)
      refusal->add_to(session.diagnostics);
  }
  session.stop_if_failed();
  OutputBatch outputs;
  OutputFile* trace = trace_path ? &outputs.open(*trace_path) : nullptr;
  OutputFile* out = out_path ? &outputs.open(*out_path) : nullptr;

  const bool print_json = session.arguments.has("--json");
  const bool with_json = print_json || out_path;
  const Detail detail = trace_path ? Detail::Trace : with_json ? Detail::Searches : Detail::Metrics;
  std::vector<WrittenJson> written_runs;
  Summary summary;
  Agreement agreement;
  const bool with_catches = std::ranges::any_of(runs, can_catch);
  std::vector<std::string> header{"scenario",    "preset",  "outcome",  "detection_s",
                                  "stop_reason", "checked", "search_s", "travel_m"};
  const bool with_goals = has_goals(suite);
  if (with_goals) header.insert(header.begin() + 2, {"fate", "arrival_s"});
  if (with_catches) header.emplace_back("caught_s");
  TextTable table(header);
  Progress progress("run");
  std::atomic<size_t> played = 0;
  session.workers.map_in_order(
      runs.size(), trace_path ? kTracesForEachJob * session.workers.jobs() : kRunsAtOnce,
      [&](Simulator& simulator, size_t index) {
        const RunSpec& run = runs[index];
        const std::uint64_t seed = session.seed.value_or(run.file->seed);
        const RunResult result = play_run(simulator, *run.file, run.presets, seed, detail);
        progress.update(++played, runs.size());
        return FinishedRun{RunFigures(result),
                           with_json ? written_run(*run.file, run.label, seed, result) : WrittenJson(),
                           trace_text(*run.file, index, result), has_search_cut_short(result),
                           warnings_about(run.file->scenario, result)};
      },
      [&](size_t index, FinishedRun finished) {
        const RunSpec& run = runs[index];
        summary.add(run.file->id, run.label, finished.figures);
        agreement.add(run.file->id, run.label, finished.figures.comparisons);
        written_runs.push_back(std::move(finished.json));
        if (runs.size() <= kMostRowsShown) table.add(table_row(run, finished.figures, with_catches, with_goals));
        if (trace != nullptr) trace->write(finished.trace);
        if (finished.cut_short)
          finished.warnings.push_back(
              fmt::format("the run with {} ended during a search (RunEnded); raise duration_s", run.label));
        for (const std::string& warning : finished.warnings)
          session.diagnostics.warn(SourceLocation::of_file(run.file->path), warning);
      });

  const std::vector<PresetSummary> presets = summary.presets();
  std::string json;
  if (with_json) {
    json = run_result_text(
        written_runs, presets,
        inputs_of(suite, overrides, session.arguments.all("--preset"), session.arguments.all("--set"), out_path));
  }
  if (out != nullptr) out->write(json);
  outputs.commit();
  const std::string rows =
      runs.size() <= kMostRowsShown ? table.text() : "For each run's figures, use --json or --out.\n";
  print(print_json ? json : rows + '\n' + summary_table(presets) + agreement.text());
  return kDone;
}

}  // namespace

Command run_command() {
  return {"run",
          "Simulate: one run for each scenario and preset",
          "lastseen run scenarios --preset weak --preset persistent --out results/run.json",
          {{"SCENARIO", AtLeastOne, "", "Scenario files, or folders of them"},
           preset_option(),
           enemies_option(),
           set_option(),
           {"--out", Optional, "FILE", "Write the result as JSON"},
           {"--trace", Optional, "FILE", "Write every event as JSON Lines"},
           force_option(),
           json_option(),
           seed_option(),
           jobs_option()},
          run_scenarios};
}

}  // namespace lastseen::cli
