#include <fmt/format.h>

#include "io/files/folder_lock.h"
#include "io/files/input_file.h"
#include "io/text/name_pattern.h"
#include "io/text/text.h"
#include "one_run.h"
#include "progress.h"
#include "report/maps/watch_map.h"
#include "report/page.h"
#include "scenario_folder.h"
#include "study/infiltrate/infiltration.h"

namespace lastseen::cli {

namespace {

const PlayerSetup& chosen_thief(const Session& session, const ScenarioFile& file) {
  const std::optional<std::string> id = session.arguments.one("--player");
  std::vector<std::string_view> ids;
  for (const PlayerSetup& player : file.scenario.players) {
    if (player.goals.empty()) continue;
    if (!id || player.id == *id) return player;
    ids.push_back(player.id);
  }
  if (ids.empty()) {
    throw InputError(SourceLocation::of_file(file.path),
                     "no player has a goal; add one, as players: [{at: [0, 0, 0], goal: [20, 0, 5]}], or make heists "
                     "for the level with 'lastseen generate LEVEL --player careful --out heists'");
  }
  throw InputError(SourceLocation("--player"), "no player with a goal has the id {}{}", in_quotes(*id),
                   suggest(*id, ids));
}

/// Routes of an earlier search go, so that the folder never holds one that no longer works.
void write_routes(Session& session, const Infiltration& found, const PatrolSurvey& survey,
                  const std::filesystem::path& folder, OutputBatch& outputs) {
  const std::filesystem::path& source = survey.spec.file->path;
  const ScenarioSpec spec = spec_for_folder(*survey.spec.file, folder);
  const bool overridden = session.arguments.has("--preset") || session.arguments.has("--set");
  std::vector<TriedRoute> routes = found.routes;
  if (found.blockage.least_seen) routes.push_back(*found.blockage.least_seen);
  std::vector<WrittenScenario> files;
  for (const TriedRoute& route : routes)
    files.push_back({file_of(route, folder), route_scenario_text(spec, survey, route, overridden)});
  const bool is_alone = survey.scenario().players.size() == 1;
  const auto is_a_routes_name = [](std::string_view name) {
    return name == "fastest" || name == "widest" || name == "least-seen" || matches_pattern("other-?", name);
  };
  ScenarioFolder{folder, output::kRoute, path_from(folder, source) + (is_alone ? "" : ", for " + survey.player.id),
                 is_a_routes_name}
      .replace(files, session, outputs);
}

ExitCode find_routes(Session& session) {
  InfiltrationOptions options{.margin = session.integer("--margin", {0, kMostMargin}), .seeds = seeds_to_try(session)};
  options.on_stage = show_stage;
  std::vector<Target> requirements;
  for (const std::string& text : session.arguments.all("--require")) {
    if (auto target = parse_route_requirement(text, SourceLocation("--require " + text), session.diagnostics))
      requirements.push_back(std::move(*target));
  }
  if (options.margin && contains(requirements, "margin", [](const Target& each) { return each.measure.name; }))
    session.diagnostics.error(SourceLocation("--margin"),
                              "tries one margin only, so it goes without --require margin=");
  std::optional<Game> game = chosen_game(session);
  if (!game && contains(requirements, "held_share", [](const Target& each) { return each.measure.name; }))
    session.diagnostics.error(SourceLocation("--require"), "held_share needs --game");
  const OneRun run(session);
  const PlayerSetup& thief = chosen_thief(session, *run.spec.file);
  const auto out_path = session.output_file("--out", output::kRoutesPage);
  const auto folder = session.output_path("--routes");
  if (std::error_code error;
      folder && std::filesystem::exists(*folder, error) && !std::filesystem::is_directory(*folder, error))
    session.diagnostics.error(SourceLocation::of_file(*folder), "the routes go into a folder, and this is a file");
  if (run.spec.file->scenario.players.size() > 1) {
    session.diagnostics.warn(SourceLocation::of_file(run.spec.file->path),
                             "the routes are for {} alone, without the other players", in_quotes(thief.id));
  }
  session.stop_if_failed();
  std::optional<FolderLock> lock;
  if (folder) lock.emplace(*folder);
  OutputBatch outputs;
  OutputFile* out = out_path ? &outputs.open(*out_path) : nullptr;
  Simulator simulator(session.navmeshes);
  const PatrolSurvey survey(run.spec, run.seed, thief, run.horizon_s, simulator);
  Infiltration found = infiltrate(survey, options, simulator, session.workers);
  // The routes are of use without the game's verdict.
  std::exception_ptr game_failure;
  try {
    show_stage("The game plays the routes");
    if (game && std::ranges::any_of(found.routes, [](const TriedRoute& route) { return !route.path.throws.empty(); }))
      session.diagnostics.warn(SourceLocation("--game"), "the game gets only the path of a route, and not its throws");
    if (game) play_in_game(found.routes, survey, *game, simulator, session.diagnostics);
  } catch (const GameFailure&) {
    game_failure = std::current_exception();
  }
  std::string text = infiltration_text(found, survey, requirements, folder);
  if (folder) write_routes(session, found, survey, *folder, outputs);
  if (out != nullptr) {
    show_stage("Drawing the page");
    const auto [report, map] = routes_page(found, survey, simulator, session.workers);
    out->write(page_html({run.spec.file->id, session.command_line(), report, {}, map}));
    text += fmt::format("\nThe page is in {}\n", printable(out_path->generic_string()));
  }
  outputs.commit();
  print(session.arguments.has("--json") ? infiltration_json_text(found, survey, requirements, folder) : text);
  if (game_failure) std::rethrow_exception(game_failure);
  return std::ranges::all_of(requirements, [&](const Target& each) { return meets(found, each); }) ? kDone : kMissed;
}

}  // namespace

Command infiltrate_command() {
  using enum Option::Count;
  return {"infiltrate",
          "Find routes on which a player reaches its goals undetected, and how much their timing forgives",
          "lastseen infiltrate scenarios/heists/museum.yaml --routes routes --out routes.html",
          {{"SCENARIO", Required, "", "A scenario file with a player who has goals"},
           {"--routes", Optional, "DIR", "Write each route as a scenario"},
           {"--out", Optional, "FILE", "Write a page that plays the routes over the heat map"},
           {"--player", Optional, "ID", "Whose routes (default: the first player with goals)"},
           {"--margin", Optional, "M", "Search at this margin only, from 0 to 3 (default: the largest with a route)"},
           {"--require", Any, "margin=MIN:MAX",
            "Exit with 1 unless the margin, possible_share or held_share is in this band. Repeatable"},
           game_option("Play the routes in your game"),
           game_timeout_option(),
           seeds_option(),
           horizon_option(),
           preset_option(),
           enemies_option(),
           set_option(),
           force_option(),
           json_option(),
           seed_option(),
           jobs_option()},
          find_routes};
}

}  // namespace lastseen::cli
