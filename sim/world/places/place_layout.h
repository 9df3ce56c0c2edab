#pragma once

#include "core/places.h"
#include "world/world.h"

namespace lastseen {

/// The height under which a place is `low`: a standing player's.
inline constexpr double kUprightM = 1.8;

/// On the grid of that number. Every door must be open. Throws TooLarge.
Places lay_out_places(World& world, size_t grid);

/// The number of one of the turned grids, for a share from 0 to below 1.
size_t turned_grid(const World& world, double share);

/// Whether something hangs too low over these feet, or over the line between them, for a player to stand up.
bool is_low(const World& world, Vec3 feet);
bool is_low_between(const World& world, Vec3 from, Vec3 to);

}  // namespace lastseen
