#pragma once

#include "study/infiltrate/route_finder.h"

namespace lastseen {

/// Why there is no route.
struct Blockage {
  /// The enemies without any one of whom a route opens.
  std::vector<size_t> blockers;
  /// Where each of those stops the best attempt. If there are none, it is of the fewest who must all go.
  std::vector<Violation> stops;
  /// It fails at one of those. Unset if even an empty level could not be crossed: in time, or for its doors.
  std::optional<TriedRoute> least_seen;
  /// Those who notice the player at its start, before it can move.
  std::vector<Violation> at_the_start;
  /// Where no enemy is to blame: the door that may be, and whether it never opens for the player.
  std::optional<size_t> door;
  bool door_stays_shut = false;
};

/// `failed` has found no route for the heist.
Blockage explain_blockage(Heist& heist, RouteFinder& failed, Workers& workers);

}  // namespace lastseen
