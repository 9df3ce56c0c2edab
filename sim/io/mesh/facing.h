#pragma once

#include <span>

#include "world/geometry.h"

namespace lastseen {

/// Turns a closed solid that is inside out, or a floor that faces down, the right way round. Other shapes stay.
void face_outwards(std::span<Triangle> part);

}  // namespace lastseen
