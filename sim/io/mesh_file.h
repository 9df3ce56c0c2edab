#pragma once

#include "io/diagnostics.h"
#include "world/geometry.h"

namespace lastseen {

/// Adds a mesh file's objects and triangles. Throws InputError.
void add_mesh(Geometry& geometry, const std::filesystem::path& path, const Place& named_at);

}  // namespace lastseen
