#pragma once

#include <functional>

#include "core/random.h"
#include "player/player_setup.h"
#include "watch/patrols.h"
#include "world/world.h"

namespace lastseen {

/// What a player sees of an enemy: where it is and looks, whether it is alarmed, and what kind it is.
struct EnemyObservation {
  int enemy = 0;
  Sensor sensor;
  const Preset* preset = nullptr;
  bool camera = false;
  bool walking = false;
};

/// The only way in which a player learns of the enemies while a run is under way.
class PlayerSenses {
 public:
  virtual ~PlayerSenses() = default;

  /// The enemies who would notice this player and whom any of the eyes can see, in their order.
  virtual std::vector<EnemyObservation> enemies_seen(const PlayerSetup& player, std::span<const Vec3> eyes,
                                                     World& world) = 0;
};

/// What moves a player: a script, a recording or a style.
class Mover {
 public:
  explicit Mover(std::shared_ptr<const PlayerPath> path) : path_(std::move(path)) {}
  virtual ~Mover() = default;

  /// Where the player has been, and where it means to go. Only what lies ahead ever changes.
  const std::shared_ptr<const PlayerPath>& path() const { return path_; }
  /// Returns the next tick on which to call it. It is also called when the player appears, and when a door moves.
  virtual Tick steer(Tick /*now*/, size_t /*goals_reached*/, PlayerSenses& /*senses*/) { return kNever; }
  /// The player has left the run.
  virtual void halt(Tick /*now*/) {}

 protected:
  std::shared_ptr<const PlayerPath> path_;
};

// The styles but `PathFollower`'s own. `world` is that of the crouching body, and no enemy's. The arguments must
// outlive the mover.

/// Goes by the enemies that it has seen.
std::unique_ptr<Mover> make_careful_player(const PlayerSetup& player, World& world, Clock clock, Random random);
/// Whether a run on this path would be ghosted.
using Rehearsal = std::function<bool(const PlayerPath&)>;
/// Follows the best route past `patrols`. It calls `rehearse` only before it returns.
std::unique_ptr<Mover> make_ghost(const PlayerSetup& player, World& world, std::shared_ptr<const Patrols> patrols,
                                  Random random, const Rehearsal& rehearse);

}  // namespace lastseen
