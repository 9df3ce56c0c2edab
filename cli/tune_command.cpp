#include "progress.h"
#include "study/tune/tuning_output.h"
#include "study_options.h"

namespace lastseen::cli {
namespace {

ExitCode tune_preset(Session& session) {
  const StudyPlan plan = read_plan(session, StudyKind::Tune);
  const std::optional<TuningStart> start = find_start(plan, session.loader, session.diagnostics);
  session.stop_if_failed();
  Progress progress("tune");
  const TuningAnswer answer = tune_into_folder(plan, *start, session.overwrites, session.workers,
                                               [&](size_t done, size_t total) { progress.update(done, total); });
  print(session.arguments.has("--json") ? answer.json : answer.table);
  show_warnings(session, answer.warnings);
  return answer.reached ? kDone : kMissed;
}

}  // namespace

Command tune_command() {
  return {
      "tune", "Find parameter values that meet targets",
      "lastseen tune scenarios --vary search.radius_m=2:10 --vary search.max_time_s=1:6 --target find_rate=0.45:0.55 "
      "--out results/tuned",
      study_options(
          {{"--target", Any, "MEASURE=MIN:MAX",
            "The band to aim for: of a rate, a mean (search_s) or a percentile (search_s.p90). Repeatable"},
           {"--ladder", Optional, "[MEASURE=]A,B,C", "Make a preset for each difficulty, from the easiest up"},
           {"--evaluations", Optional, "N", "Most sets of values to try for each preset (default: 200)"},
           {"--holdout", Optional, "SHARE", "Share of the scenarios held out to test the result (default: 0.3)"}}),
      tune_preset};
}

}  // namespace lastseen::cli
