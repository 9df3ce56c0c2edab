#pragma once

#include "player/sneak/heist_planner.h"
#include "study/infiltrate/route_trial.h"

namespace lastseen {

/// A route that has its margin, and that a run has ghosted.
struct ProvenRoute {
  /// Those hops that pass doors keep their steps. It has none for the way that a simulated player took.
  Itinerary itinerary;
  TriedRoute tried;
  Stealth stealth;
};

/// What all searches for one player at one margin share.
struct Heist {
  Heist(const PatrolSurvey& its_survey, const RouteGraph& its_graph, Margin its_margin)
      : survey(its_survey), graph(its_graph), margin(its_margin) {}

  const PatrolSurvey& survey;
  const RouteGraph& graph;
  const Margin margin;
  WatchTable table{survey.patrols, graph.intruder(), graph.places(), margin};
};

/// Finds routes with a margin, and proves them. One thread at a time may use it.
///
/// While nobody leaves its routine, the patrols' record shows all that can happen. Once an enemy hears something or
/// grows suspicious, or the level changes, only runs can tell, and such a route is played many times with the enemies
/// changed.
class RouteFinder {
 public:
  /// The `excused` enemies take no notice of the player.
  RouteFinder(Heist& heist, Simulator& simulator, HeistPlanner::Lessons known = {}, std::vector<size_t> excused = {});

  /// Any route, and one that disturbs nobody if there is one.
  std::optional<ProvenRoute> any();
  /// Where `any` has found none: tries simulated players, who may lure a guard away or slip in before it reacts.
  std::optional<ProvenRoute> by_playing();
  /// Whether one of those was ghosted, but only as the samples or the footsteps happened to fall.
  bool met_luck() const { return met_luck_; }
  /// These start from a route that is known, and give their own with its window.
  ProvenRoute fastest(ProvenRoute known);
  ProvenRoute widest(ProvenRoute known);
  /// The best for the query whose window is at least `later_s`, with its window.
  std::optional<ProvenRoute> best(const RouteQuery& query, const Stealth& stealth, double later_s);

  RouteQuery query_for(const Stealth& stealth) const;
  HeistPlanner& planner() { return planner_; }
  RouteTrial& trial() { return trial_; }
  World& world() { return *world_; }

 private:
  struct Edge {
    double shift_s = 0;
    std::optional<Violation> violation;
  };

  std::optional<ProvenRoute> proven(const std::optional<Itinerary>& found, const Stealth& stealth, double later_s,
                                    bool straightened);
  /// Whether only runs can tell how far a route holds.
  bool needs_runs(const Itinerary& itinerary, const Stealth& stealth) const;
  bool holds_in_runs(const PlayerPath& path);
  void measure_window(ProvenRoute& route);
  /// The last shift toward `most_s` up to which the route keeps its margin.
  Edge edge_toward(const ProvenRoute& route, double most_s);
  Edge undisturbed_edge_toward(const PlayerPath& path, double most_s);
  double doors_edge_toward(const ProvenRoute& route, double most_s);

  Heist& heist_;
  std::vector<size_t> excused_;
  std::shared_ptr<World> world_;
  RouteTrial trial_;
  HeistPlanner planner_;
  bool met_luck_ = false;
};

}  // namespace lastseen
