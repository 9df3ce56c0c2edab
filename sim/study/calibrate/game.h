#pragma once

#include <stdexcept>

#include "study/calibrate/game_log.h"

namespace lastseen {

/// What the game is asked to play, from a fresh start.
struct GameWalk {
  std::string name;
  double duration_s = 0;
  /// There is no player before its first point, nor at all if it is empty.
  PlayerPath path;
};

/// Its text is for the user, and has several lines.
struct GameFailure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The user's game, as a program that reads walks and writes a log.
class Game {
 public:
  static constexpr double kUsualTimeoutS = 600;

  /// `command` is split into words at its spaces, except within quotes. Throws InputError.
  Game(const std::string& command, double timeout_s);

  /// An attempt for each walk, each played to its end or to a detection. Throws GameFailure.
  GameLog play(std::span<const GameWalk> walks, const ScenarioFile& file, Diagnostics& diagnostics);

 private:
  std::vector<std::string> words_;
  double timeout_s_;
  YawHabits habits_;
};

/// When the game's player first was far from where the walk has it. Unset if it never was, or is not in the log.
std::optional<double> time_of_straying(const GameWalk& walk, const LoggedAttempt& attempt);

}  // namespace lastseen
