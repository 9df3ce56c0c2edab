#pragma once

#include "io/scenario/scenario_file.h"

namespace lastseen {

/// One attempt of a game's log. Its time starts at 0.
struct LoggedAttempt {
  std::string name;
  double end_s = 0;
  /// What the log's own clock shows then.
  double origin_s = 0;
  /// One for each of the scenario's enemies, with its feet on the floor. It has no poses if the log has none.
  std::vector<RecordedWalk> enemies;
  /// The same for the rows of `player`, or of one of the scenario's players.
  RecordedWalk player;
  /// The first row that has `detected`, and the enemies whose rows have it then.
  std::optional<double> detection_s;
  std::vector<size_t> detectors;
};

struct GameLog {
  std::vector<LoggedAttempt> attempts;
  bool has_detected = false;
  /// The values of `who` that are nobody in the scenario.
  std::vector<std::string> strangers;
};

/// How a game counts its yaws. What is unset is found from the log.
struct YawHabits {
  std::optional<YawUnit> unit;
  /// From a guard's yaw in the log to its front.
  std::optional<double> turn_deg;
};

/// None after a mistake. It fills in `habits`, so that all logs of one game are read alike.
std::optional<GameLog> read_game_log(const std::filesystem::path& path, const ScenarioFile& file, YawHabits& habits,
                                     Diagnostics& diagnostics);

}  // namespace lastseen
