#pragma once

#include "player/sneak/route_check.h"
#include "player/sneak/timed_search.h"

namespace lastseen {

/// Whether each door on the way is open as the hops pass, at every shift from `shift_s` to `later_s` more.
bool is_in_time_for_doors(std::span<const Hop> hops, const Course& course, const Patrols& patrols, double later_s,
                          double shift_s = 0);

/// Finds routes past the patrols that hold when they are checked sample by sample. One thread at a time may use it.
class Sneaker {
 public:
  /// The arguments must outlive it.
  Sneaker(const Course& course, const Patrols& patrols, WatchTable& table, World& world)
      : course_(course), patrols_(patrols), table_(table), world_(world), finder_(patrols, course.intruder(), world) {}

  /// The best route that keeps within `heed`, also if it is taken up to `later_s` later. Throws TooLarge.
  std::optional<Itinerary> find(const Quest& quest, const Heed& heed, double later_s = 0);
  /// Takes the grid out of a route that `find` gave for the same arguments.
  void straighten(Itinerary& itinerary, const Heed& heed, double later_s = 0);
  /// The route that draws the least attention, straightened. Unset if the doors or the horizon leave none at all.
  std::optional<Itinerary> least_seen(Quest quest);

  RouteCheck check(const Itinerary& itinerary, const Heed& heed, double shift_s = 0);

 private:
  /// The first mishap at any of a few shifts up to `later_s`, with its time as the route has it.
  std::optional<Mishap> first_mishap(const Itinerary& itinerary, const Heed& heed, double later_s);

  const Course& course_;
  const Patrols& patrols_;
  WatchTable& table_;
  World& world_;
  SpellFinder finder_;
};

}  // namespace lastseen
