#pragma once

#include "run/scenario.h"

namespace lastseen {

inline constexpr double kMostActorTicks = 1e9;
/// A slow guard or a slow player must not take a heist past that.
inline constexpr double kMostHeistS = 1800;
/// What that limit on a run's work allows.
double longest_run_s(const Scenario& scenario);

/// How long one round of an enemy's patrol or pan takes with this preset; 0 if it has neither, or cannot move.
double round_s(const EnemySetup& enemy, const Preset& preset);
/// Also of the movers' loops, and of the events that repeat.
double longest_round_s(const Scenario& scenario, std::span<const Preset> presets);

/// The scenario's own `duration_s`. Without one, also time enough for each player who finds its own way to wait for
/// two of the longest round, and then to creep all the way.
double duration_of(const Scenario& scenario, std::span<const Preset> presets);
/// How far ahead the maps look. Without a `duration_s`, that is as far as for a heist, whatever the players are.
double usual_horizon_s(const Scenario& scenario, std::span<const Preset> presets);

struct LogEnd {
  double t = 0;
  size_t enemy = 0;
};
/// The first moment after which nothing is known of a recorded enemy who is still in the level.
std::optional<LogEnd> first_log_end(const Scenario& scenario);

}  // namespace lastseen
