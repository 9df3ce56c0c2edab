#pragma once

#include <deque>

#include "core/sight_shape.h"
#include "player/action.h"
#include "watch/patrols.h"
#include "world/world.h"

namespace lastseen {

struct RunState;

/// How the doors, the lights and the movers of one run really stand. It keeps the run's worlds so.
class ChangingLevel {
 public:
  explicit ChangingLevel(RunState& run);

  const DoorState& doors() const { return doors_; }
  bool is_shut(size_t door) const { return std::ranges::binary_search(doors_.shut, door); }
  const Lighting& lighting() const { return lighting_; }
  /// Counts the changes of those.
  int version() const { return version_; }
  double movers_s() const;

  /// Call at the start of each tick that is played, if the scenario has a changing level.
  void update();

  void move_door(const DoorEvent& move);
  void unlock(size_t door);
  void change_areas(const AreaEvent& change);
  /// An actor opens it.
  void open(size_t door, Actor opener);
  /// The same on the next tick, as the enemies have taken this one's samples.
  void open_next(size_t door, Actor opener);
  /// It does not shut by itself on the next tick.
  void hold(size_t door);

 private:
  void for_each_world(const auto& change);
  void note_change();
  bool is_occupied(const Door& door);

  RunState& run_;
  const Geometry& geometry_;
  DoorState doors_;
  Lighting lighting_;
  int version_ = 0;
  /// By door, when it is due to shut.
  std::map<size_t, Tick> closing_;
  std::vector<std::pair<size_t, Actor>> opening_;
};

}  // namespace lastseen
