#pragma once

#include "search/context.h"
#include "search/search_record.h"
#include "search/walker.h"

namespace lastseen {

/// What a search for a lost player works from (S2).
Capture capture_sighting(const Sighting& last, const std::optional<Vec3>& velocity, double own_yaw_deg);

/// What an investigation works from (G6).
Capture capture_sound(const Context& context, const Sound& sound, const Walker& walker);
Capture capture_report(const Context& context, const Report& report, const Walker& walker);

/// Where the velocity leads, clipped to the search radius; the anchor without one (S4).
Vec3 extrapolate(const Capture& capture, const SearchSettings& settings);

}  // namespace lastseen
