#pragma once

#include "study/infiltrate/route_finder.h"

namespace lastseen {

/// Routes that go clearly other ways than the known one, and than each other.
std::vector<ProvenRoute> find_other_ways(const ProvenRoute& known, const RouteGraph& graph, RouteFinder& finder);
/// Drops those that go the way of either route, or of an earlier one.
void keep_other_ways(std::vector<ProvenRoute>& others, const ProvenRoute& fastest, const ProvenRoute& widest,
                     const RouteGraph& graph, World& world);

}  // namespace lastseen
