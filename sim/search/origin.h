#pragma once

#include "search/body.h"
#include "search/context.h"
#include "search/search_record.h"

namespace lastseen {

/// What a search for a lost player works from (S2).
SearchOrigin origin_of_sighting(const Sighting& last, const std::optional<Vec3>& velocity, double own_yaw_deg);

/// What an investigation works from (G6).
SearchOrigin origin_of_sound(const Context& context, const Sound& sound, const Body& body);
SearchOrigin origin_of_report(const Context& context, const Report& report, const Body& body);

/// Where the velocity leads, clipped to the search radius; the anchor without one (S4).
Vec3 extrapolate(const SearchOrigin& origin, const SearchSettings& settings);

}  // namespace lastseen
