#pragma once

#include "player/sneak/hazards.h"
#include "player/sneak/itinerary.h"

namespace lastseen {

/// What a search over place and time looks for: the least sum of the arrival time and the penalties.
struct RouteQuery {
  double start_s = 0;
  size_t goals_reached = 0;
  /// The latest arrival.
  double horizon_s = kInfinity;
  /// The seconds that it would give to be spared a whole limit's worth of attention.
  double attention_penalty_s = 0;
  /// By place, the penalty for each second that it spends on the way there. Empty for none.
  std::span<const float> penalties;
  /// Above 1, the search is quicker, and its route may be that much dearer than the best.
  double heuristic_weight = 1.001;
};

/// A* over places and their safe intervals; unset if there is no route. Only the earliest arrival in each interval is
/// followed up, as it can wait for any later time, unless a later one has drawn less attention. Throws TooLarge.
std::optional<Itinerary> search_safe_intervals(const RouteGraph& graph, const Patrols& patrols, Hazards& hazards,
                                               const RouteQuery& query);

}  // namespace lastseen
