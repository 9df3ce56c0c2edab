// Prints the find rate of a guard who cheats: whenever it has lost the player, it walks to where the player really is,
// for as long and as far as its preset lets a search go. The mind cannot do that, so this tells it from outside.
// Usage: lastseen_yardstick PRESET SCENARIO...

#include <fmt/format.h>

#include "io/files/platform.h"
#include "study/suite/play_run.h"
#include "study/suite/run_plan.h"
#include "study/suite/suite_loader.h"
#include "study/suite/summary.h"

namespace lastseen {
namespace {

/// For the first enemy and the first player. Unset if the run ends during the hunt, which a find rate leaves out.
std::optional<RunResult> play_cheat(Simulator& simulator, const RunSpec& spec) {
  const Scenario& scenario = spec.file->scenario;
  const Clock& clock = scenario.clock;
  const Preset& limits = spec.presets.front();
  std::vector<Preset> presets = spec.presets;
  // Its own search ends at once, and it goes where it is told.
  presets.front().search.max_time_s = 0.001;
  presets.front().behaviour.on_report = Response::Approach;
  presets.front().body.investigate_speed_mps = limits.body.speed_at(Pace::Search);
  const Tick time = clock.ticks(std::min(limits.search.max_time_s, limits.perception.retention_s));

  Run run(simulator, scenario, presets, 0, Detail::Metrics);
  std::optional<Tick> lost_since;
  double walked_before_m = 0;
  bool told = false;
  for (Tick tick = 1; tick < clock.ticks(scenario.duration_s); ++tick) {
    run.advance_to(tick);
    const Enemy& guard = run.enemy(0);
    const Track* track = guard.memory().find(0);
    const bool is_lost = track != nullptr && track->detected && !track->visible;
    if (is_lost && lost_since != track->sighting->tick) {
      lost_since = track->sighting->tick;
      walked_before_m = guard.body().walked_m();
    }
    const bool may_search = is_lost && tick < lost_since.value() + time &&
                            guard.body().walked_m() - walked_before_m < limits.search.max_travel_m;
    // At its limit it is told of its own place, and so stops.
    if (may_search ? !told || tick % guard.schedule().interval() == 0 : told && (track == nullptr || !track->visible))
      run.perform(ReportEvent{0, 0, 0, may_search ? run.history().player_at(0, tick).at : guard.body().feet(),
                              clock.seconds(tick)});
    told = may_search;
  }
  return told ? std::nullopt : std::optional(run.finish());
}

int measure(const std::string& preset, std::span<const std::string> arguments) {
  NavMeshCache navmeshes(platform::usable_cores());
  Loader loader(navmeshes);
  Diagnostics diagnostics;
  const std::vector<ScenarioFile> suite = load_suite({arguments}, loader, diagnostics);
  const std::vector<RunSpec> runs =
      plan_runs(suite, read_overrides({&preset, 1}, {}, suite, loader, diagnostics), diagnostics);
  if (diagnostics.failed()) {
    for (const Diagnostic& diagnostic : diagnostics.sorted()) fmt::print(stderr, "{}\n", diagnostic.text());
    return 2;
  }
  Simulator simulator(navmeshes);
  Summary summary;
  for (const RunSpec& run : runs) {
    if (const std::optional<RunResult> result = play_cheat(simulator, run))
      summary.add(run.file->id, {}, RunFigures(*run.file, *result));
  }
  fmt::print("{}\n", summary.presets().front().rates[kFindRate].value.value_or(0));
  return 0;
}

}  // namespace
}  // namespace lastseen

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  return lastseen::measure(arguments.at(0), std::span(arguments).subspan(1));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 3;
}
