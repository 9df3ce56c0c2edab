#include "one_run.h"

#include "io/scenario/suite.h"
#include "io/scenario/way_checks.h"
#include "run/duration.h"

namespace lastseen::cli {

std::vector<ScenarioFile> load_one_scenario(Session& session) {
  std::vector<ScenarioFile> suite = load_suite(session.arguments.all("SCENARIO"), session.loader, session.diagnostics);
  if (suite.size() > 1) {
    session.diagnostics.error(SourceLocation(session.arguments.all("SCENARIO").front()),
                              "this holds {} scenarios, and {} takes one; name it, as {}", suite.size(),
                              session.command.name, in_quotes(suite.front().path.generic_string()));
  }
  return suite;
}

OneRun::OneRun(Session& session) : suite(load_one_scenario(session)) {
  const std::vector<RunSpec> runs = plan_runs(suite, session.overrides(suite), session.diagnostics);
  if (suite.size() == 1 && runs.size() > 1)
    session.diagnostics.error(SourceLocation("--preset"), "{} takes one preset for each enemy", session.command.name);
  const std::optional<double> asked_s = session.number("--horizon", {1, kSecondsRange.max});
  session.stop_if_failed();
  spec = runs.front();
  session.subject = SourceLocation::of_file(spec.file->path);
  const Scenario& scenario = spec.file->scenario;
  horizon_s = asked_s.value_or(usual_horizon_s(scenario, spec.presets));
  if (asked_s) warn_of_short_run(scenario, spec.presets, horizon_s, SourceLocation("--horizon"), session.diagnostics);
}

Option horizon_option() {
  return {"--horizon", Optional, "SECONDS",
          "How far ahead to look (default: duration_s, or else as long as a heist has)"};
}

}  // namespace lastseen::cli
