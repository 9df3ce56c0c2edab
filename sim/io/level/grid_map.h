#pragma once

#include "io/text/diagnostics.h"
#include "world/geometry.h"

namespace lastseen {

inline constexpr int kMostGridCellsAcross = 4096;

/// Adds a MovingAI map: a floor at height 0 under its open cells, water level with it, and walls. Throws InputError.
void add_grid_map(Geometry& geometry, const std::filesystem::path& path, const SourceLocation& named_at, double cell_m);

}  // namespace lastseen
