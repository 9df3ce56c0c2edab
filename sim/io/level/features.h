#pragma once

#include "io/yaml/fields.h"
#include "world/geometry.h"

namespace lastseen {

/// A level's `doors`.
void add_doors(Geometry& geometry, const Node* doors, const Values& values);
/// A level's `volumes`.
void add_volumes(Geometry& geometry, const Node* volumes, const Values& values);

}  // namespace lastseen
