#pragma once

#include <functional>

#include "player/sneak/itinerary.h"

namespace lastseen {

/// Replaces the grid's zigzags and stutters with straight lines, wherever the result `is_no_worse`. The time that this
/// saves is spent at the next wait, or else brings the arrival forward.
void straighten(Itinerary& itinerary, const RouteGraph& graph, World& world,
                const std::function<bool(const Itinerary&)>& is_no_worse);

}  // namespace lastseen
