#include <fmt/format.h>

#include "io/files/output_batch.h"
#include "io/scenario/result_json.h"
#include "io/text/escape.h"
#include "io/text/text.h"
#include "progress.h"
#include "session.h"
#include "study/suite/agreement.h"
#include "study/suite/play_run.h"
#include "study/suite/run_table.h"
#include "study/suite/summary_text.h"

namespace lastseen::cli {
namespace {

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

std::string deciding_options(const Arguments& arguments) {
  std::string text;
  for (const char* option : {"--preset", "--set", "--enemies", "--seed"}) {
    for (const std::string& value : arguments.all(option))
      text += fmt::format(" {} {}", option, printable(shell_word(value)));
  }
  return text;
}

ExitCode run_scenarios(Session& session) {
  const std::vector<ScenarioFile> suite =
      load_suite(session.suite_choice("SCENARIO"), session.loader, session.diagnostics);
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
  const bool heists = has_goals(suite);
  const auto is_no_heist = [](const ScenarioFile& file) { return !has_goals({&file, 1}); };
  const bool with_searches = session.arguments.has("--searches") || std::ranges::any_of(suite, is_no_heist);
  RunTable table(runs, heists, with_searches);
  Progress progress("run");
  std::atomic<size_t> played = 0;
  session.workers.map_in_order(
      runs.size(), trace_path ? kTracesForEachJob * session.workers.jobs() : kRunsAtOnce,
      [&](Simulator& simulator, size_t index) {
        const RunSpec& run = runs[index];
        const std::uint64_t seed = session.seed.value_or(run.file->seed);
        const RunResult result = play_run(simulator, *run.file, run.presets, seed, detail);
        progress.update(++played, runs.size());
        return FinishedRun{RunFigures(*run.file, result),
                           with_json ? written_run(*run.file, run.label, seed, result) : WrittenJson(),
                           trace_text(*run.file, index, result), has_search_cut_short(result),
                           warnings_about(run.file->scenario, result)};
      },
      [&](size_t index, FinishedRun finished) {
        const RunSpec& run = runs[index];
        summary.add(run.file->id, run.label, finished.figures);
        agreement.add(run.file->id, run.label, finished.figures.comparisons);
        written_runs.push_back(std::move(finished.json));
        table.add(run, finished.figures);
        if (trace != nullptr) trace->write(finished.trace);
        // What becomes of a heist's player does not wait for the end of a search.
        if (finished.cut_short && is_no_heist(*run.file))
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
  for (const std::string& warning : summary.warnings()) session.diagnostics.warn({}, warning);
  const std::string totals = summary_table(presets, with_searches);
  const std::string rows = table.text(deciding_options(session.arguments));
  print(print_json ? json : (heists ? totals + '\n' + rows : rows + '\n' + totals) + agreement.text());
  return kDone;
}

}  // namespace

Command run_command() {
  return {"run",
          "Simulate: one run for each scenario and preset",
          "lastseen run scenarios --preset weak --preset persistent --out results/run.json\n"
          "lastseen run scenarios/heists/museum.yaml --heists 200",
          {{"SCENARIO", AtLeastOne, "", "Scenario files, or folders of them"},
           heists_option(),
           preset_option(),
           enemies_option(),
           set_option(),
           {"--out", Optional, "FILE", "Write the result as JSON"},
           {"--trace", Optional, "FILE", "Write every event as JSON Lines"},
           {"--searches", Flag, "", "For heists, also print the figures of the enemies' searches"},
           force_option(),
           json_option(),
           seed_option(),
           jobs_option()},
          run_scenarios};
}

}  // namespace lastseen::cli
