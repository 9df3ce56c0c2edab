#pragma once

#include "io/yaml/fields.h"
#include "world/geometry.h"

namespace lastseen {

inline constexpr size_t kMostLinks = 1000;
inline constexpr size_t kMostAreas = 1000;
inline constexpr Range kAreaNoiseRange{0, 100};
inline constexpr Range kLinkSecondsRange{0.01, 3600};

/// A level's `doors`.
void add_doors(Geometry& geometry, const Node* doors, const Values& values);
/// A level's `volumes`.
void add_volumes(Geometry& geometry, const Node* volumes, const Values& values);
/// A level's `areas`.
void add_areas(Geometry& geometry, const Node* areas, const Values& values);
/// A level's `links`.
void add_links(Geometry& geometry, const Node* links, const Values& values);

}  // namespace lastseen
