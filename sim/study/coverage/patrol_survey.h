#pragma once

#include "study/suite/run_plan.h"
#include "study/suite/workers.h"
#include "watch/interval_finder.h"

namespace lastseen {

/// How many seeds the maps try, where the enemies draw anything by the seed.
inline constexpr size_t kUsualSeeds = 20;

/// A scenario's undisturbed patrols on one seed, and the ground of one player.
class PatrolSurvey {
 public:
  /// For `player`, who need not be one of the scenario's. Throws TooLarge.
  PatrolSurvey(const RunSpec& run_spec, std::uint64_t run_seed, PlayerSetup its_player, double horizon_s,
               Simulator& simulator);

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
  std::vector<int> ground() const;
  /// Calls `visit` with each index into `ground`, on any thread, and with a finder that has no margin.
  void for_each_place(std::span<const int> ground, Workers& workers,
                      const std::function<void(size_t index, IntervalFinder&)>& visit) const;

 private:
  std::shared_ptr<World> world_;
  const Places& places_;
};

}  // namespace lastseen
