#pragma once

#include "core/random.h"

namespace lastseen {

/// What sets one careful player apart from another of the same skill.
struct Temperament {
  explicit Temperament(Random& random)
      : caution(random.between(0.6, 1.4)),
        patience_s(random.between(30, 70)),
        light_cost(random.between(0.3, 1.0)),
        open_cost(random.between(0.05, 0.3)),
        grid_share(random.unit()) {}

  /// Scales the room that it leaves round a cone, and beside cover.
  double caution;
  /// Without progress, it makes do with no room at all after half this long, and takes chances after all of it.
  double patience_s;
  /// The seconds of detour that it would take to be spared one second in full light, and one more away from walls.
  double light_cost;
  double open_cost;
  /// Picks the grid of places on which it plans. With one grid, all would wait and peek at the same few spots, and a
  /// rate would depend on where the level lies on that grid.
  double grid_share;
};

}  // namespace lastseen
