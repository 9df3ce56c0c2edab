#pragma once

#include "study/calibrate/routine_fit.h"
#include "study/calibrate/walk_maker.h"
#include "study/suite/agreement.h"
#include "study/suite/run_plan.h"
#include "study/suite/workers.h"

namespace lastseen {

inline constexpr size_t kMostEnemiesForALog = 500;
inline constexpr size_t kMostEnemiesForAGame = 60;

struct EnemyCalibration {
  /// As it moves in the game when nothing disturbs it. It has no poses if the log has none.
  RecordedWalk game;
  /// The same without a jump to its post as the game starts, which no routine has.
  RecordedWalk settled;
  /// 0 if it keeps still. Unset if it keeps to no round.
  std::optional<double> game_round_s;
  /// Its post has `game` as its recording where no routine is near enough.
  Post post;
  Preset preset;
  /// Whether its routine stays as it was typed.
  bool keeps_routine = true;
  /// Alone, it keeps so near to the game's.
  double allowed_m = 0.5;
  std::vector<std::string> notes;
};

/// Walks that played no part in the fit.
struct FreshWalk {
  GameWalk walk;
  std::optional<double> detection_s;
  std::optional<size_t> detector;
};

struct Calibration {
  std::vector<EnemyCalibration> enemies;
  /// These two are empty without a game.
  size_t walks_fitted = 0;
  std::vector<FreshWalk> fresh_walks;
};

struct CalibrationOptions {
  std::uint64_t seed = 0;
  size_t fresh_walks = 100;
  /// Hears what it is doing now.
  std::function<void(const std::string&)> on_stage = [](const std::string& /*stage*/) {};
};

/// Fits the routines to the attempt of `log` that goes on longest without a detection. Throws InputError at `place`.
Calibration calibrate_to_log(const RunSpec& run, const GameLog& log, const SourceLocation& place, Workers& workers,
                             Diagnostics& diagnostics);
/// Fits the senses too. Throws GameFailure.
Calibration calibrate_to_game(const RunSpec& run, Game& game, const CalibrationOptions& options, Simulator& simulator,
                              Workers& workers, Diagnostics& diagnostics);

/// How near to the game one scenario is.
struct GameMatch {
  struct Routine {
    std::optional<double> round_s;
    /// Unset for an enemy who is not in the log.
    std::optional<Drift> drift;
  };

  /// A fresh walk on which the two disagree. `enemy` and `at` are of the earlier detection.
  struct Miss {
    size_t enemy = 0;
    Vec3 at;
    std::optional<double> game_s;
    std::optional<double> ours_s;
  };

  std::vector<Routine> enemies;
  std::vector<Miss> misses;
  /// Of the fresh walks in which the game or the scenario detects the player.
  Agreement::Row detections;
  size_t undetected = 0;

  std::optional<double> agreement() const {
    return detections.cases > 0 ? std::optional(1.0 * detections.agreed / detections.cases) : std::nullopt;
  }
};

GameMatch match_with_game(const RunSpec& run, const Calibration& calibration, Simulator& simulator, Workers& workers);

}  // namespace lastseen
