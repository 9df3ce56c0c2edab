#pragma once

#include "world/level.h"

namespace lastseen {

/// As `Level::floor`, but over a gap that a foot spans and that is deeper than `step_m`, at the height of its edges.
std::optional<Vec3> find_foothold(const Level& level, Vec3 point, double above_m, double below_m, double step_m);

}  // namespace lastseen
