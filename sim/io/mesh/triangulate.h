#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/vec3.h"

namespace lastseen {

/// Indices into a face's corners, in the face's own sense of rotation.
using CornerTriple = std::array<unsigned, 3>;

/// Triangles that cover a face exactly. It may be concave, have corners in a line, and touch itself, as where a cut
/// leads to a hole. A face that crosses itself has no right answer, and gets some triangles all the same.
void triangulate(std::span<const Vec3> corners, std::vector<CornerTriple>& triangles);

}  // namespace lastseen
