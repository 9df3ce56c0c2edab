#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/text/text.h"
#include "one_run.h"
#include "progress.h"
#include "report/page.h"
#include "report/replay/replay.h"
#include "session.h"
#include "study/suite/play_run.h"

namespace lastseen::cli {

namespace {

ExitCode explain_scenario(Session& session) {
  const std::vector<ScenarioFile> suite = load_one_scenario(session);
  const std::vector<RunSpec> runs = plan_runs(suite, session.overrides(suite), session.diagnostics);
  ExplainOptions options{.seed = session.seed, .hide_map = session.arguments.has("--hide-map")};
  if (const std::optional<int> most = session.integer("--changes", {0, 1000}))
    options.suggestions.most = static_cast<size_t>(*most);
  if (session.arguments.has("--thorough")) options.suggestions.most_work = kInfinity;
  Progress progress("trying changes");
  options.suggestions.on_progress = [&](size_t done, size_t total) { progress.update(done, total); };
  const auto out_path = session.output_file("--out", output::kReplay);
  session.stop_if_failed();
  std::optional<OutputFile> out;
  if (out_path) out.emplace(*out_path);

  Simulator simulator(session.navmeshes);
  const std::vector<ExplainedRun> explained = explain_runs(runs, options, simulator, session.workers);
  const SourceLocation file = SourceLocation::of_file(suite.front().path);
  std::vector<std::string> texts;
  for (const ExplainedRun& each : explained) {
    texts.push_back(explained_text(each));
    for (const std::string& warning : warnings_about(each.run->scenario(), each.run->result))
      session.diagnostics.warn(file, warning);
    if (options.hide_map && !each.hide_map) {
      session.diagnostics.warn(file, "the run with {} has no search for a player who was seen, and so no hide map",
                               each.run->spec.label);
    }
  }
  if (out) {
    const WrittenJson replay = written_replay(explained);
    out->write(page_html({.title = suite.front().id, .command = session.command_line(), .replays = {&replay, 1}}));
    out->commit();
    texts.push_back(fmt::format("The replay is in {}\n", out_path->generic_string()));
  }
  print(session.arguments.has("--json") ? explained_json_text(explained) : join(texts, "\n"));
  return kDone;
}

}  // namespace

Command explain_command() {
  return {"explain",
          "Tell one run in words: what happened, why the enemy missed, and what would change the outcome",
          "lastseen explain scenarios/double-back.yaml\n"
          "lastseen explain scenarios/double-back.yaml --preset weak --preset persistent --hide-map --out replay.html",
          {{"SCENARIO", Required, "", "A scenario file, or heist K of its --heists as FILE#K"},
           preset_option(),
           enemies_option(),
           set_option(),
           {"--out", Optional, "FILE", "Write a replay, as one HTML page"},
           {"--hide-map", Flag, "", "Try every spot near where sight was lost as a hiding place"},
           {"--changes", Optional, "N", "Most changes to suggest (default: 5). With 0, none are tried"},
           {"--thorough", Flag, "", "Try every change in full, however long a large scenario takes"},
           force_option(),
           json_option(),
           seed_option(),
           jobs_option()},
          explain_scenario};
}

}  // namespace lastseen::cli
