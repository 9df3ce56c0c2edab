#pragma once

#include "player/sneak/hazards.h"
#include "player/sneak/itinerary.h"

namespace lastseen {

/// A throw, and where the player stands for it.
struct Distraction {
  int node = 0;
  size_t goals_reached = 0;
  /// No sooner.
  double t = 0;
  Vec3 at;
};

/// A place that the player can get to, and for how long it is safe there.
struct SafeStay {
  int node = 0;
  size_t goals_reached = 0;
  Range times;
};

/// What a search over place and time looks for: the least sum of the arrival time and the penalties.
struct RouteQuery {
  double start_s = 0;
  size_t goals_reached = 0;
  /// The latest arrival.
  double horizon_s = kInfinity;
  /// The seconds that it would give to be spared a whole limit's worth of attention.
  double attention_penalty_s = 0;
  /// By place, the penalty for each second that it spends on the way there, which may be infinite. Empty for none.
  std::span<const float> penalties;
  /// A heuristic that knows of the penalties, if there is one.
  const RouteGraph::CostsToGo* costs_to_go = nullptr;
  /// Above 1, the search is quicker, and its route may be that much dearer than the best.
  double heuristic_weight = 1.001;
  /// Whether any route will do.
  bool any = false;
  /// Whether it also tries setting out into view at other times than the earliest, which is much slower.
  bool thorough = false;

  /// Unset for the graph's start.
  std::optional<int> from{};
  /// For how long the player has stood there, which counts toward a door or a goal.
  double stood_s = 0;
  /// It ends once so many goals are reached. Unset for all.
  std::optional<size_t> until_goals{};
  /// If it is set, it ends here, with `until_goals` reached and with a throw.
  std::optional<Distraction> distraction{};
  /// It comes to the last of those goals no sooner.
  double not_before_s = 0;
  /// By door, the same for opening it. Empty for no such limit.
  std::span<const double> opens_after_s{};
  /// Whether a search that fails tells where the player could get to.
  bool lists_stays = false;
};

struct SearchResult {
  std::optional<Itinerary> itinerary;
  /// The most of the limit that it uses at any moment.
  double peak = 0;
  /// Whether it had to leave out some times at which a place can be reached, and so may have missed a route.
  bool cut_short = false;
  std::vector<SafeStay> stays{};
};

/// A* over places and their safe intervals. Only the earliest arrival in each interval is followed up, as it can wait
/// for any later time, unless a later one has drawn less attention.
SearchResult search_safe_intervals(const RouteGraph& graph, Hazards& hazards, const Stealth& stealth,
                                   const RouteQuery& query);

}  // namespace lastseen
