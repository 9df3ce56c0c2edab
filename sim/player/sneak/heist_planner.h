#pragma once

#include "player/sneak/route_planner.h"

namespace lastseen {

/// Whether a run on this path would be ghosted.
using Rehearsal = std::function<bool(const PlayerPath&)>;
/// How the patrols go once the player has done what this path does, and if nobody notices the player itself.
using PatrolRecorder = std::function<Patrols(const PlayerPath&)>;

/// What is slow on a large level is done there less often, or not at all.
inline size_t affordable(size_t on_a_small_level, const RouteGraph& graph) {
  constexpr size_t kSmallLevel = 4000;
  return on_a_small_level * kSmallLevel / std::max(kSmallLevel, static_cast<size_t>(graph.size()));
}

/// A `RoutePlanner` for a player whose own doings change the patrols. It plans in stages: up to the next door that it
/// opens, goal that has actions, or throw. It then has the patrols recorded again, and plans on against those. Where
/// that fails, it does the same thing later. One thread at a time may use it.
class HeistPlanner {
 public:
  struct Lessons : RoutePlanner::Lessons {
    /// Those of the last route that had any. It then tries no others.
    std::vector<Distraction> distractions;
  };

  /// A route of several stages counts only if it passes `rehearse`. Without `record` it plans one stage.
  HeistPlanner(const RouteGraph& graph, WatchTable& table, World& world, PatrolRecorder record, Rehearsal rehearse,
               Lessons known);

  /// Lets it throw where it finds no route otherwise.
  void allow_throws() { may_throw_ = true; }
  bool may_throw() const { return may_throw_; }

  // As a `RoutePlanner`'s.
  std::optional<Itinerary> find(const RouteQuery& query, const Stealth& stealth, double later_s = 0);
  void straighten(Itinerary& itinerary, const Stealth& stealth, double later_s = 0);
  const Patrols& patrols() const { return table_.patrols; }
  bool was_cut_short() const { return first_.was_cut_short(); }
  Lessons lessons() const;

  /// As `RouteCheck::violations`, against the patrols as that very path leaves them.
  std::vector<Violation> violations(const PlayerPath& path, const Stealth& stealth, double from_s = 0, double to_s = 0);

 private:
  class Attempt;

  const RouteGraph& graph_;
  WatchTable& table_;
  World& world_;
  PatrolRecorder record_;
  Rehearsal rehearse_;
  RoutePlanner first_;
  /// Those whom the later stages had to heed.
  std::vector<size_t> heeded_;
  std::vector<Distraction> distractions_;
  bool may_throw_;
};

}  // namespace lastseen
