#pragma once

#include "player/sneak/route_check.h"
#include "player/sneak/safe_interval_search.h"

namespace lastseen {

/// Finds routes past the patrols that also hold between the places, at the table's margin. One thread at a time may use
/// it.
///
/// A search heeds only the enemies who have spoilt a route so far. The rest of the level then has one safe interval at
/// each place, which keeps a large level quick; and what has no route past some enemies has none past them all.
class RoutePlanner {
 public:
  /// What it has learnt from the routes that failed their check.
  struct Lessons {
    /// The latest last.
    std::vector<size_t> heeded;
    std::vector<Finding> findings;
  };

  /// The arguments but `known` must outlive it.
  RoutePlanner(const RouteGraph& graph, WatchTable& table, World& world, Lessons known)
      : graph_(graph), table_(table), world_(world), lessons_(std::move(known)) {}
  RoutePlanner(const RouteGraph& graph, WatchTable& table, World& world) : RoutePlanner(graph, table, world, {}) {}

  /// The best route that keeps within `stealth`, also if it is taken up to `later_s` later.
  std::optional<Itinerary> find(const RouteQuery& query, Stealth stealth, double later_s = 0);
  /// Takes the grid out of a route that `find` gave for the same arguments.
  void straighten(Itinerary& itinerary, const Stealth& stealth, double later_s = 0);

  /// Its searches mind these enemies from now on. Returns whether any of them is new.
  bool heed(std::span<const Violation> violations, bool worst_only = false);
  bool heed_all();

  const Patrols& patrols() const { return table_.patrols; }
  /// Of the last search, if it failed and was asked for them.
  std::span<const SafeStay> stays() const { return stays_; }
  RouteCheck& check() { return check_; }
  const Lessons& lessons() const { return lessons_; }
  /// Whether a search has failed that may have missed a route.
  bool was_cut_short() const { return cut_short_; }

 private:
  std::vector<Violation> violations_of(const Itinerary& itinerary, const Stealth& stealth, double later_s);
  Hazards hazards_for(const Stealth& stealth, double later_s);
  void learn(const Itinerary& itinerary, std::span<const Violation> violations, Hazards& hazards);

  const RouteGraph& graph_;
  WatchTable& table_;
  World& world_;
  Lessons lessons_;
  IntervalFinder finder_ = table_.finder_in(world_);
  RouteCheck check_{table_.patrols, table_.intruder, table_.margin.value_or(Margin{}), world_};
  bool cut_short_ = false;
  std::vector<SafeStay> stays_;
};

/// The route that draws the least attention, straightened: if `excused` has any enemies, then from those alone. Unset
/// if the doors, the horizon or the other enemies leave none at all. `planner` is a `RoutePlanner` or a `HeistPlanner`.
std::optional<Itinerary> least_seen(auto& planner, RouteQuery query, std::vector<size_t> excused = {}) {
  const Stealth anything{.limit = Stealth::Limit::None, .excused = std::move(excused)};
  if (query.attention_penalty_s == 0 && !planner.patrols().watchers.empty()) query.attention_penalty_s = 100;
  std::optional<Itinerary> found = planner.find(query, anything);
  if (found) planner.straighten(*found, anything);
  return found;
}

}  // namespace lastseen
