#pragma once

#include "study/calibrate/walk_maker.h"

namespace lastseen {

/// One enemy and one walk, with what the game made of it. Times are its scenario's.
struct SenseCase {
  size_t enemy = 0;
  Scenario scenario;
  std::optional<double> detection_s;
  /// When the player first took the enemy from its routine, if that was before any detection.
  std::optional<double> notice_s;
  /// Of what came after, the game's log says nothing.
  double end_s = 0;
  /// Whether the enemy would leave its routine for a sound or a suspicion.
  bool can_respond = false;

  /// Just the walk's few seconds, with the enemy moving as in `seen`. So it is quick, and tries the senses alone.
  static SenseCase of_sight(const Scenario& scenario, size_t enemy, const GameWalk& walk, const RecordedWalk& seen,
                            double end_s, bool detected);
  /// From the game's start, with the enemy on its own routine.
  static SenseCase of_response(const Scenario& scenario, size_t enemy, const GameWalk& walk, double end_s,
                               bool detected);

  struct Answer {
    std::optional<double> detection_s;
    std::optional<double> notice_s;
  };
  Answer play(Simulator& simulator, const Preset& preset) const;
  /// From 0 for the game's own answer to about 2 for quite another.
  double loss(Simulator& simulator, const Preset& preset) const;
};

/// The scenario with the walk's player alone.
Scenario scenario_of_walk(const Scenario& scenario, const GameWalk& walk);

/// Where the log does not name one enemy, the one who was best placed to. Unset if there was no detection.
std::optional<size_t> detector_in(const LoggedAttempt& attempt, const GameWalk& walk, const Scenario& scenario,
                                  World& world);

}  // namespace lastseen
