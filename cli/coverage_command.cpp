#include <fmt/format.h>

#include "io/text/text.h"
#include "one_run.h"
#include "report/maps/watch_map.h"
#include "report/page.h"

namespace lastseen::cli {

namespace {

/// The first with goals, or else the first, has the body and the team that the map is for.
PlayerSetup mapped_player(const Scenario& scenario) {
  const auto thief =
      std::ranges::find_if(scenario.players, [](const PlayerSetup& each) { return !each.goals.empty(); });
  if (thief != scenario.players.end()) return *thief;
  if (scenario.players.empty()) return {};
  // A scripted player may start anywhere, even off the ground.
  PlayerSetup first = scenario.players.front();
  first.path = PlayerSetup{}.path;
  return first;
}

ExitCode map_coverage(Session& session) {
  const auto stance = static_cast<Stance>(session.choice("--stance", kStanceNames).value_or(0));
  const size_t seeds = seeds_to_try(session);
  const OneRun run(session);
  const auto out_path = session.output_file("--out", output::kCoveragePage);
  session.stop_if_failed();
  std::optional<OutputFile> out;
  if (out_path) out.emplace(*out_path);
  Simulator simulator(session.navmeshes);
  const PatrolSurvey survey(run.spec, run.seed, mapped_player(run.spec.file->scenario), run.horizon_s, simulator);
  const Coverage coverage = measure_coverage(survey, stance, seeds, simulator, session.workers);
  if (coverage.places.empty()) {
    throw InputError(session.subject,
                     "there is no ground for a player to stand on; `lastseen level` shows what was loaded");
  }
  std::string text = coverage_text(coverage, run.spec);
  if (out) {
    const auto [report, map] = coverage_page(coverage, survey, simulator);
    out->write(page_html({run.spec.file->id, session.command_line(), report, {}, map}));
    out->commit();
    text += fmt::format("\nThe map is in {}\n", printable(out_path->generic_string()));
  }
  print(session.arguments.has("--json") ? coverage_json_text(coverage, survey) : text);
  return kDone;
}

}  // namespace

Command coverage_command() {
  return {"coverage",
          "Map how much of the time each place is watched: dead spots, places with no gap, and guards who add nothing",
          "lastseen coverage scenarios/heists/museum.yaml --out coverage.html",
          {{"SCENARIO", Required, "", "A scenario file"},
           {"--stance", Optional, "STANCE", "The player's: stand (the default), crouch or prone"},
           {"--out", Optional, "FILE", "Write the heat map, as one HTML page"},
           seeds_option(),
           horizon_option(),
           preset_option(),
           enemies_option(),
           set_option(),
           force_option(),
           json_option(),
           seed_option(),
           jobs_option()},
          map_coverage};
}

}  // namespace lastseen::cli
