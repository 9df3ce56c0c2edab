#pragma once

#include "study/suite/run_plan.h"
#include "study/suite/workers.h"
#include "watch/watch_table.h"

namespace lastseen {

/// A scenario's undisturbed patrols, and when they watch each place that a player can get to.
class PatrolSurvey {
 public:
  /// For `player`, who need not be one of the scenario's. With a stance, only sight of that stance is worked out.
  /// Throws TooLarge.
  PatrolSurvey(const RunSpec& run_spec, std::uint64_t run_seed, PlayerSetup its_player, double horizon_s,
               std::optional<Stance> only, Simulator& simulator, Workers& workers);

  const RunSpec& spec;
  const std::uint64_t seed;
  const PlayerSetup player;
  const Patrols patrols;

  const Scenario& scenario() const { return spec.file->scenario; }
  std::shared_ptr<World> world_in(Simulator& simulator) const {
    return simulator.player_world(scenario().level, player);
  }
  const Places& places() const { return places_; }
  /// Those of the grid that are joined to where the player starts, or without a path to where the enemies are.
  std::span<const int> ground() const { return ground_; }
  /// It is filled in for all that a player can get to, so that threads may share it.
  WatchTable& table() const { return *table_; }

 private:
  std::shared_ptr<World> world_;
  const Places& places_;
  std::vector<int> ground_;
  std::unique_ptr<WatchTable> table_;
};

}  // namespace lastseen
