#pragma once

#include "player/sneak/hazards.h"
#include "player/sneak/itinerary.h"

namespace lastseen {

/// What a search over place and time looks for: the least sum of the arrival time and the tolls.
struct Quest {
  double start_s = 0;
  size_t goals_reached = 0;
  /// The latest arrival.
  double horizon_s = kInfinity;
  /// The seconds that it would give to be spared a whole limit's worth of attention.
  double toll_for_attention = 0;
  /// By place, the toll for each second that it spends on the way there. Empty for none.
  std::span<const float> tolls;
  /// Above 1, the search is quicker, and its route may be that much dearer than the best.
  double haste = 1.001;
};

/// Unset if there is no route. Between two hazards a place is as good at one time as at a later one, so only the
/// earliest arrival in each gap is followed up, unless a later one has drawn less attention. Throws TooLarge.
std::optional<Itinerary> search_over_time(const Course& course, const Patrols& patrols, Hazards& hazards,
                                          const Quest& quest);

}  // namespace lastseen
