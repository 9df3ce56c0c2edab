#pragma once

#include "run/result.h"
#include "run/scenario.h"
#include "world/navmesh_cache.h"

namespace lastseen {

/// What one thread keeps from one `Run` to the next. It never affects a result.
class Simulator {
 public:
  explicit Simulator(NavMeshCache& navmeshes, Shortcuts shortcuts = {})
      : navmeshes_(navmeshes), shortcuts_(shortcuts) {}

  const Shortcuts& shortcuts() const { return shortcuts_; }
  /// As before a run. Throws TooLarge.
  std::shared_ptr<World> world(const std::shared_ptr<const Level>& level, const BodySettings& body) {
    return world_among(worlds_, level, body);
  }
  /// The same for a player who finds its own way. It is never an enemy's, so that the player may try doors in it.
  std::shared_ptr<World> player_world(const std::shared_ptr<const Level>& level, const PlayerSetup& player) {
    return world_among(player_worlds_, level, player.crouching_body());
  }
  /// The same for the enemies' plans, where what they know of the level may differ from how it is.
  std::shared_ptr<World> planning_world(const std::shared_ptr<const Level>& level, const BodySettings& body) {
    return world_among(planning_worlds_, level, body);
  }

 private:
  using Worlds = std::vector<std::shared_ptr<World>>;

  std::shared_ptr<World> world_among(Worlds& worlds, const std::shared_ptr<const Level>& level,
                                     const BodySettings& body);

  NavMeshCache& navmeshes_;
  Shortcuts shortcuts_;
  /// The most recently made is last.
  Worlds worlds_;
  Worlds player_worlds_;
  Worlds planning_worlds_;
};

}  // namespace lastseen
