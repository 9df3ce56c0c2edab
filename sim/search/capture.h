#pragma once

#include "search/context.h"
#include "search/search_record.h"

namespace lastseen {

/// S2. `previous` is the sighting of the sample before `last`, if that sample had one. `stretch` is what the bands
/// multiplied the interval between the two by (E7).
Capture capture_sighting(const Context& context, const Sighting& last, const std::optional<Sighting>& previous,
                         double stretch, double own_yaw_deg);

/// Where the velocity leads, clipped to the search radius; the anchor without one (S4).
Vec3 extrapolate(const Capture& capture, const SearchSettings& settings);

}  // namespace lastseen
