#pragma once

#include <functional>

#include "core/random.h"
#include "player/player_setup.h"
#include "player/sneak/heist_planner.h"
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

/// The only way in which a player learns of the enemies and the doors while a run is under way.
class PlayerSenses {
 public:
  virtual ~PlayerSenses() = default;

  virtual const DoorState& doors() const = 0;
  /// Whether a door that has shut may well open again.
  virtual bool level_changes() const = 0;
  /// The enemies who would notice this player and whom any of the eyes can see, in their order.
  virtual std::vector<EnemyObservation> enemies_seen(const PlayerSetup& player, std::span<const Vec3> eyes,
                                                     World& world) = 0;
};

/// What moves a player: a script, a recording or a style.
class Controller {
 public:
  /// For a path that never changes, as it may have millions of points.
  explicit Controller(std::shared_ptr<const PlayerPath> path) : path_(std::move(path)) {}
  explicit Controller(PlayerPath path) : own_path_(std::make_shared<PlayerPath>(std::move(path))), path_(own_path_) {}
  virtual ~Controller() = default;

  /// Where the player has been, and where it means to go. Only what lies ahead ever changes.
  const std::shared_ptr<const PlayerPath>& path() const { return path_; }
  /// Returns the next tick on which to call it. It is also called when the player appears, and when the level changes.
  virtual Tick steer(Tick /*now*/, size_t /*goals_reached*/, PlayerSenses& /*senses*/) { return kNever; }
  /// As `PlayerPath::hold_up`.
  virtual void hold_up(double t, double seconds, size_t cursor) { own_path_->hold_up(t, seconds, cursor); }
  /// The player has left the run.
  virtual void halt(Tick /*now*/) {}
  /// How many of its plans a shut door has barred.
  virtual int barred_plans() const { return 0; }

 protected:
  /// Null if it never changes.
  std::shared_ptr<PlayerPath> own_path_;

 private:
  std::shared_ptr<const PlayerPath> path_;
};

// The styles but `PathFollower`'s own. `world` is that of the crouching body, and no enemy's. The arguments must
// outlive the controller.

/// Goes by the enemies that it has seen.
std::unique_ptr<Controller> make_careful_player(const PlayerSetup& player, World& world, Clock clock, Random random);
/// Follows the best route past `patrols`. It calls `record` and `rehearse` only before it returns.
std::unique_ptr<Controller> make_ghost(const PlayerSetup& player, World& world, std::shared_ptr<const Patrols> patrols,
                                       Random random, const PatrolRecorder& record, const Rehearsal& rehearse);

}  // namespace lastseen
