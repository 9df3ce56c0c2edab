#pragma once

#include "world/geometry.h"

namespace lastseen {

/// Turns each closed shell that faces inward the right way round, unless it is a room: one of a room's size
/// that holds something, is hollowed out of a solid, or is the whole level.
void turn_solids_outward(Geometry& geometry);

}  // namespace lastseen
