#pragma once

#include "session.h"
#include "study/calibrate/game.h"

namespace lastseen::cli {

/// SCENARIO. More than one is a mistake.
std::vector<ScenarioFile> load_one_scenario(Session& session);

/// For the commands that map one scenario with one set of presets.
struct OneRun {
  /// Reads SCENARIO, `--preset`, `--set`, `--enemies` and `--horizon`, and ends the command on a mistake so far.
  explicit OneRun(Session& session);
  OneRun(const OneRun&) = delete;
  OneRun& operator=(const OneRun&) = delete;

  std::vector<ScenarioFile> suite;
  RunSpec spec;
  std::uint64_t seed = 0;
  double horizon_s = 0;
};

/// The file read again, for a copy that will stand in `folder`. Throws InputError.
ScenarioSpec spec_for_folder(const ScenarioFile& file, const std::filesystem::path& folder);

Option game_option(const std::string& purpose);
Option game_timeout_option();
/// Unset without `--game`. Throws InputError.
std::optional<Game> chosen_game(Session& session);

Option horizon_option();
Option seeds_option();
size_t seeds_to_try(Session& session);

}  // namespace lastseen::cli
