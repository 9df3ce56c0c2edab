#pragma once

#include "world/bake/navmesh_bake.h"

struct rcHeightfield;

namespace lastseen {

/// Lays floor over the grooves, bevels and gaps that a foot spans. Recast would take each for a wall or a ledge, and
/// keep the body's radius clear of it. A field without any stays as it is.
void fill_grooves(rcHeightfield& field, const Level& level, const BakeSettings& settings);

}  // namespace lastseen
