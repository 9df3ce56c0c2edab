#include "io/files/output_batch.h"
#include "io/text/text.h"
#include "one_run.h"
#include "progress.h"
#include "study/calibrate/calibration_output.h"

namespace lastseen::cli {
namespace {

std::vector<Target> agreement_requirements(Session& session) {
  constexpr std::string_view kStart = "agreement=";
  std::vector<Target> requirements;
  for (const std::string& text : session.arguments.all("--require")) {
    const SourceLocation place("--require " + text);
    if (!text.starts_with(kStart) || !session.arguments.has("--game")) {
      session.diagnostics.error(place, "expected agreement=MIN:MAX, such as agreement=0.9:, and that needs --game");
    } else if (auto band = parse_band({"agreement"}, text.substr(kStart.size()), place, session.diagnostics)) {
      requirements.push_back(std::move(*band));
    }
  }
  return requirements;
}

Calibration calibration_of_log(const RunSpec& run, const std::string& path, Session& session) {
  YawHabits habits;
  const std::optional<GameLog> log = read_game_log(path, *run.file, habits, session.diagnostics);
  if (!log) {
    session.diagnostics.error(SourceLocation::of_file(path),
                              "calibrate takes no keys for a log, so give it the columns t, who, x, y, z and yaw, in "
                              "seconds and the scenario's frame, and attempt if it has several");
  }
  session.stop_if_failed();
  return calibrate_to_log(run, log.value(), SourceLocation::of_file(path), session.workers, session.diagnostics);
}

/// A fit to the game may replace one to a log, but not the other way round, which would lose the senses.
void check_replaceable(const std::filesystem::path& out, std::string_view source, Session& session) {
  session.overwrites.refuse_input(out);
  if (!is_earlier_output(text_in_the_way(out, output::kFittedScenario).value_or(""), output::kFittedScenario))
    session.overwrites.check(out, output::kFittedScenario, with_checksum("\n", source));
}

/// Returns the scenario's text.
std::string write_fitted(const FittedScenario& fitted, const std::filesystem::path& out, std::string_view source,
                         Session& session) {
  // It may have been edited while the game ran.
  check_replaceable(out, source, session);
  OutputBatch outputs;
  if (!fitted.log_text.empty()) {
    session.overwrites.check(out.parent_path() / fitted.log_name, output::kFittedLog);
    outputs.add(out.parent_path() / fitted.log_name, with_checksum(fitted.log_text));
  }
  std::string text = with_checksum(fitted.text, source);
  outputs.add(out, text);
  outputs.commit();
  return text;
}

ExitCode calibrate(Session& session) {
  const std::optional<std::string> log_path = session.arguments.one("--log");
  std::optional<Game> game = chosen_game(session);
  if (game.has_value() == log_path.has_value())
    session.diagnostics.error(SourceLocation("calibrate"), "give one of --log and --game, to have something to fit to");
  CalibrationOptions options{.seed = session.seed.value_or(0), .on_stage = show_stage};
  if (const auto walks = session.integer("--walks", {1, 5000})) options.fresh_walks = static_cast<size_t>(*walks);
  std::vector<Target> requirements = agreement_requirements(session);
  const std::vector<ScenarioFile> suite = load_one_scenario(session);
  if (log_path) session.loader.note_read(*log_path);
  const std::filesystem::path out = session.output_path("--out").value_or("");
  const std::string_view source = game ? "walks in the game" : "";
  const std::vector<RunSpec> runs = plan_runs(suite, {}, session.diagnostics);
  session.stop_if_failed();
  check_replaceable(out, source, session);
  const RunSpec& run = runs.front();
  session.subject = SourceLocation::of_file(run.file->path);
  if (const size_t most = game ? kMostEnemiesForAGame : kMostEnemiesForALog; run.presets.size() > most) {
    throw InputError(session.subject,
                     "calibrate {} takes at most {} enemies, and this has {}; calibrate a part of them at a time",
                     game ? "--game" : "--log", most, run.presets.size());
  }
  const ScenarioSpec spec = spec_for_folder(*run.file, out.parent_path());
  // A game takes minutes, so a path that cannot be written is told first.
  {
    const OutputFile tried(out);
  }

  Simulator simulator(session.navmeshes);
  const Calibration calibration =
      game ? calibrate_to_game(run, *game, options, simulator, session.workers, session.diagnostics)
           : calibration_of_log(run, *log_path, session);
  const FittedScenario fitted = fitted_scenario(spec, run, calibration, out.stem().string());
  const std::string text = write_fitted(fitted, out, source, session);

  // The figures are of the file as any command will read it.
  show_stage("Trying the fitted scenario");
  const std::optional<Node> root = parse_yaml(text, SourceLocation::of_file(out), session.diagnostics);
  const ScenarioFile written = read_scenario(root.value(), out, run.file->id, session.loader, session.diagnostics);
  const std::vector<RunSpec> written_runs = plan_runs(written, {}, session.diagnostics);
  session.stop_if_failed();
  const CalibrationReport report{*run.file,
                                 calibration,
                                 fitted,
                                 match_with_game(run, calibration, simulator, session.workers),
                                 match_with_game(written_runs.front(), calibration, simulator, session.workers),
                                 out,
                                 std::move(requirements)};
  print(session.arguments.has("--json") ? calibration_json_text(report) : calibration_text(report));
  return std::ranges::all_of(report.requirements, [&](const Target& each) { return report.meets(each); }) ? kDone
                                                                                                          : kMissed;
}

}  // namespace

Command calibrate_command() {
  using enum Option::Count;
  return {"calibrate",
          "Fit a scenario's patrols and senses to your game, and say how far the two agree",
          "lastseen calibrate heist.yaml --log guards.csv --out fitted.yaml\n"
          "lastseen calibrate heist.yaml --game \"mygame {walks} {log}\" --out fitted.yaml",
          {{"SCENARIO", Required, "", "A scenario with an enemy for each of the game's. They need no patrols"},
           {"--out", Required, "FILE", "Write the fitted scenario"},
           {"--log", Optional, "FILE", "A log of undisturbed guards. Only their patrols and pans are fitted"},
           game_option("Fit the senses too, by having the game play walks"),
           game_timeout_option(),
           {"--walks", Optional, "N", "How many fresh walks the agreement is measured on (default: 100)"},
           {"--require", Any, "agreement=MIN:MAX", "Exit with 1 unless the agreement is in this band"},
           force_option(),
           json_option(),
           {"--seed", Optional, "N", "Seed of the walks (default: 0)"},
           jobs_option()},
          calibrate};
}

}  // namespace lastseen::cli
