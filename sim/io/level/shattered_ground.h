#pragma once

#include "world/world.h"

namespace lastseen {

/// Where two islands all but meet, with no wall between them.
struct Seam {
  enum class Cause { Gap, Step, Slope, LowCeiling, NarrowPassage };

  Vec3 at;
  Cause cause = Cause::Gap;
};

/// What looks like one floor, but is several islands of which none is half of it.
struct ShatteredGround {
  int islands = 0;
  double area_m2 = 0;
  /// One with the commonest cause.
  Seam seam;
};

/// The largest such floor, if it is a fair share of the level.
std::optional<ShatteredGround> find_shattered_ground(const World& world);

}  // namespace lastseen
