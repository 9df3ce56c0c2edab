#pragma once

#include "io/level/level_spec.h"
#include "io/level/name_rules.h"

namespace lastseen {

/// All of a level that is typed: its boxes, doors, volumes, areas and links.
void add_features(Geometry& geometry, const LevelSpec& level, NameRules& rules, const Values& values);

/// In native coordinates, from two corners in the frame of `values`. `max_place` is where a wrong one is told.
std::optional<Box> box_between(Vec3 min, Vec3 max, const SourceLocation& max_place, const Values& values);

}  // namespace lastseen
