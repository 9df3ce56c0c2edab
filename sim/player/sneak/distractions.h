#pragma once

#include "player/sneak/safe_interval_search.h"

namespace lastseen {

/// Throws that may draw one of the `suspects` away from where the player gets no farther than `stays`, the most
/// promising first. They are guesses: only a run tells what an enemy does. It moves the world's doors.
std::vector<Distraction> find_distractions(const RouteGraph& graph, World& world, const Patrols& patrols,
                                           std::span<const SafeStay> stays, std::span<const size_t> suspects,
                                           Margin margin);

}  // namespace lastseen
