#pragma once

#include "player/sneak/route_graph.h"

namespace lastseen {

/// Steps that follow each other, from one side of a door to the other.
using DoorwaySteps = std::vector<const PlaceStep*>;

/// The ways through a doorway that begin with `first`, the shortest to each place beyond it. A player who opens a door
/// takes one of them in one piece, as it cannot wait in the doorway without being seen through it.
std::vector<DoorwaySteps> ways_through_doorway(const RouteGraph& graph, int from, const PlaceStep& first);

struct LockedOut {
  size_t goal = 0;
  size_t door = 0;
};

/// The first goal to which every way leads through one of the `shut` doors that no earlier goal unlocks or opens.
/// Only goals from `first_goal` on count. With `for_good`, a goal that opens a door for a while does not free it.
std::optional<LockedOut> first_locked_out(const RouteGraph& graph, std::vector<size_t> shut, size_t first_goal = 0,
                                          bool for_good = false);

/// The door that an action unlocks or opens.
inline std::optional<size_t> door_freed_by(const Action& action) {
  if (const auto* unlocking = std::get_if<UnlockEvent>(&action)) return unlocking->door;
  const auto* move = std::get_if<DoorEvent>(&action);
  return move != nullptr && move->open ? std::optional(move->door) : std::nullopt;
}

}  // namespace lastseen
