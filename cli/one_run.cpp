#include "one_run.h"

#include "io/scenario/way_checks.h"
#include "run/duration.h"
#include "study/coverage/patrol_survey.h"

namespace lastseen::cli {

std::vector<ScenarioFile> load_one_scenario(Session& session) {
  std::vector<ScenarioFile> suite = load_suite(session.suite_choice("SCENARIO"), session.loader, session.diagnostics);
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
  seed = session.seed.value_or(spec.file->seed);
  horizon_s = asked_s.value_or(usual_horizon_s(scenario, spec.presets));
  if (const std::optional<LogEnd> end = first_log_end(scenario); end && end->t < horizon_s) {
    horizon_s = end->t;
    session.diagnostics.warn(session.subject, "the log of {} ends at {} s, so this looks no further ahead",
                             in_quotes(scenario.enemies[end->enemy].id), format_number(end->t));
  }
  if (asked_s == horizon_s)
    warn_of_short_run(scenario, spec.presets, horizon_s, SourceLocation("--horizon"), session.diagnostics);
}

ScenarioSpec spec_for_folder(const ScenarioFile& file, const std::filesystem::path& folder) {
  const SourceLocation place = SourceLocation::of_file(file.path);
  Diagnostics told_on_loading;
  const std::optional<Node> root = read_yaml(file.path, place, told_on_loading);
  const Key<ScenarioSpec> spec =
      read_spec_for_folder(root.value_or(Node()), file.path.parent_path(), folder, told_on_loading);
  if (spec.faulty() || spec->enemies->size() != file.presets.back().entry + 1)
    throw InputError(place, "the file has changed since it was read");
  return *spec;
}

Option game_option(const std::string& purpose) {
  return {"--game", Optional, "COMMAND",
          purpose + ". It is run without a shell, with two files' paths for {walks} and {log}"};
}

Option game_timeout_option() {
  return {"--game-timeout", Optional, "SECONDS", "Stop the game if one start of it takes longer (default: 600)"};
}

std::optional<Game> chosen_game(Session& session) {
  const std::optional<double> timeout_s = session.number("--game-timeout", {0.1, kSecondsRange.max});
  const std::optional<std::string> command = session.arguments.one("--game");
  if (timeout_s && !command)
    session.diagnostics.error(SourceLocation("--game-timeout"), "has no effect without --game");
  return command ? std::optional(Game(*command, timeout_s.value_or(Game::kUsualTimeoutS))) : std::nullopt;
}

Option seeds_option() {
  return {"--seeds", Optional, "N", "Where the enemies draw anything by the seed, how many to try (default: 20)"};
}

size_t seeds_to_try(Session& session) {
  constexpr int kMostSeeds = 1000;
  return static_cast<size_t>(session.integer("--seeds", {1, kMostSeeds}).value_or(kUsualSeeds));
}

Option horizon_option() {
  return {"--horizon", Optional, "SECONDS",
          "How far ahead to look (default: duration_s, or else as long as a heist has)"};
}

}  // namespace lastseen::cli
