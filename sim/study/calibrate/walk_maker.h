#pragma once

#include "core/random.h"
#include "run/simulator.h"
#include "study/calibrate/game.h"

namespace lastseen {

/// A walk that is to try one enemy's senses.
struct Probe {
  size_t enemy = 0;
  GameWalk walk;

  double start_s() const { return walk.path.waypoints.front().t; }
};

/// The scenario's first player with goals, or else its first, or else a usual one. It has no goals.
PlayerSetup walker_of(const Scenario& scenario);

/// Draws walks near the game's enemies, on ground that the player can reach and clear of their bodies.
class WalkMaker {
 public:
  /// `routines` are the game's, one for each enemy.
  WalkMaker(const Scenario& scenario, std::span<const RecordedWalk> routines, Simulator& simulator, std::uint64_t seed);

  /// Early in the game, as its time is dear. The player may appear in view, stand, or pass behind. `reach_m` is about
  /// as far as the enemy sees. Unset if there is no ground for one.
  std::optional<Probe> probe(size_t enemy, double reach_m);
  /// As a player might go: from out of view, and past the enemy's front, at any time in the first minute. It owes
  /// nothing to any fit.
  std::optional<Probe> approach(size_t enemy) {
    return draw(enemy, {.latest_s = 60, .reach_m = 14, .approaches = true});
  }

 private:
  struct Wish {
    double latest_s = 0;
    double reach_m = 0;
    bool approaches = false;
    bool passes_behind = false;
  };

  std::optional<Probe> draw(size_t enemy, const Wish& wish);
  std::optional<GameWalk> try_to_draw(size_t enemy, const Wish& wish);
  std::optional<Ground> ground_near(Vec3 point, double vertical_m);
  bool has_line_of_sight(size_t enemy, const Waypoint& player);
  bool is_beside_a_guard(const Waypoint& player) const;

  const Scenario& scenario_;
  std::span<const RecordedWalk> routines_;
  PlayerSetup player_;
  std::shared_ptr<World> world_;
  std::optional<Ground> home_;
  Random random_;
  size_t drawn_ = 0;
};

}  // namespace lastseen
