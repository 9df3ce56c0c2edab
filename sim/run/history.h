#pragma once

#include <algorithm>
#include <map>
#include <memory>

#include "core/actor.h"
#include "core/clock.h"
#include "player/player_path.h"
#include "world/world.h"

namespace lastseen {

/// What really happened in a run outside the enemies' minds. Whatever judges or draws a run reads this, not the script.
class History {
 public:
  explicit History(Clock clock = {}) : clock_(clock) {}

  /// In the order of the players. A path is shared, not copied, as it may have millions of points.
  void add_player(std::shared_ptr<const PlayerPath> path) { paths_.push_back(std::move(path)); }
  /// An actor is present until its first change. Ticks must not fall.
  void note_presence(Actor actor, Tick tick, bool present) { presence_[actor].push_back({tick, present}); }
  void note_door(Tick tick, size_t door, bool open) { door_moves_.push_back({tick, door, open}); }
  void note_area(Tick tick, size_t area, Exposure exposure) { area_changes_.push_back({tick, area, exposure}); }

  const PlayerPath& path_of(int player) const { return *paths_[static_cast<size_t>(player)]; }
  Waypoint player_at(int player, Tick tick) const { return path_of(player).at(clock_.seconds(tick)); }
  bool present(Actor actor, Tick tick) const {
    const auto changes = presence_.find(actor);
    if (changes == presence_.end()) return true;
    const auto next = std::ranges::upper_bound(changes->second, tick, {}, &PresenceChange::tick);
    return next == changes->second.begin() || std::prev(next)->present;
  }
  /// Puts the doors, the lights and the movers as they were on that tick.
  void restore(World& world, Tick tick) const {
    world.reset();
    world.movers_s = clock_.seconds(tick);
    for (const AreaChange& change : area_changes_) {
      if (change.tick <= tick) world.level().geometry().set_exposure(change.area, change.exposure, world.lighting);
    }
    for (const DoorMove& move : door_moves_) {
      if (move.tick <= tick) world.doors().set(move.door, move.open);
    }
  }

 private:
  struct PresenceChange {
    Tick tick = 0;
    bool present = false;
  };

  struct DoorMove {
    Tick tick = 0;
    size_t door = 0;
    bool open = false;
  };

  struct AreaChange {
    Tick tick = 0;
    size_t area = 0;
    Exposure exposure;
  };

  Clock clock_;
  std::vector<std::shared_ptr<const PlayerPath>> paths_;
  std::map<Actor, std::vector<PresenceChange>> presence_;
  std::vector<DoorMove> door_moves_;
  std::vector<AreaChange> area_changes_;
};

}  // namespace lastseen
