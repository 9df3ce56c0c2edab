#pragma once

#include "player/sneak/safe_interval_search.h"

namespace lastseen {

/// A moment at which a route draws more attention than it may.
struct Violation {
  double t = 0;
  size_t enemy = 0;
  WatchInterval::Sense sense = WatchInterval::Sense::Sight;
  Vec3 at;
};

struct RouteCheck {
  /// The first. Without a limit, the first moment at which the player is noticed at all.
  std::optional<Violation> violation;
  /// Without a limit: the attention that the whole route draws.
  double cost = 0;
};

/// Tries a path against each sample that the enemies take from `from_s` to `to_s`, as a run would. With `shift_s` the
/// player does all that it does so much later.
RouteCheck check_route(const Patrols& patrols, const Intruder& intruder, World& world, const PlayerPath& path,
                       const Stealth& stealth, double from_s, double to_s, double shift_s = 0);

/// Whether each door on the way is open as the hops pass, at every shift from `shift_s` to `later_s` more.
bool is_in_time_for_doors(std::span<const Hop> hops, const RouteGraph& graph, const Patrols& patrols, double later_s,
                          double shift_s = 0);

/// Finds routes past the patrols that hold when they are checked sample by sample. One thread at a time may use it.
class RoutePlanner {
 public:
  /// The arguments must outlive it.
  RoutePlanner(const RouteGraph& graph, const Patrols& patrols, WatchTable& table, World& world)
      : graph_(graph), patrols_(patrols), table_(table), world_(world), finder_(patrols, graph.intruder(), world) {}

  /// The best route that keeps within `stealth`, also if it is taken up to `later_s` later. Throws TooLarge.
  std::optional<Itinerary> find(const RouteQuery& query, const Stealth& stealth, double later_s = 0);
  /// Takes the grid out of a route that `find` gave for the same arguments.
  void straighten(Itinerary& itinerary, const Stealth& stealth, double later_s = 0);
  /// The route that draws the least attention, straightened. Unset if the doors or the horizon leave none at all.
  std::optional<Itinerary> least_seen(RouteQuery query);

  RouteCheck check(const Itinerary& itinerary, const Stealth& stealth, double shift_s = 0);

 private:
  /// The first violation at any of a few shifts up to `later_s`, with its time as the route has it.
  std::optional<Violation> first_violation(const Itinerary& itinerary, const Stealth& stealth, double later_s);

  const RouteGraph& graph_;
  const Patrols& patrols_;
  WatchTable& table_;
  World& world_;
  IntervalFinder finder_;
};

}  // namespace lastseen
