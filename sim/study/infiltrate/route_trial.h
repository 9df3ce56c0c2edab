#pragma once

#include "player/sneak/route_planner.h"
#include "study/coverage/patrol_survey.h"

namespace lastseen {

/// Where a route comes nearest to failing.
struct TightestMoment {
  /// The time and place as the route has them.
  Violation violation;
  /// How much later it would have to be for that to happen; negative for earlier.
  double shift_s = 0;
};

/// A route, and how it went in a real run.
struct TriedRoute {
  std::string name;
  /// To four decimals, as its file has it.
  PlayerPath path;
  double leave_s = 0;
  Fate fate = Fate::Stranded;
  std::optional<double> arrival_s;
  /// For how long any enemy had the player in sight, and which ones.
  double in_sight_s = 0;
  std::vector<size_t> seen_by;
  /// The earliest and the latest that it can set off, all else shifting along, and stay undetected.
  double earliest_s = 0;
  double latest_s = 0;
  /// Unset if only the start and the horizon bound it.
  std::optional<TightestMoment> tightest;

  double window_s() const { return latest_s - earliest_s; }
  double length_m() const;
};

/// Plays routes for real. One thread at a time may use it.
class RouteTrial {
 public:
  /// `without` is an enemy who is made to sense nothing.
  RouteTrial(const PatrolSurvey& survey, Simulator& simulator, std::optional<size_t> without = {});

  const RouteGraph& graph() const { return graph_; }
  RoutePlanner& planner() { return planner_; }
  World& world() { return *world_; }

  /// Without its window.
  TriedRoute play(const Itinerary& itinerary);
  /// `route` is the itinerary's, and ghosted.
  void measure_window(const Itinerary& itinerary, TriedRoute& route);

 private:
  struct Edge {
    double shift_s = 0;
    std::optional<TightestMoment> moment;
  };

  /// The last shift toward `most_s` up to which the route stays undetected.
  Edge edge_toward(const Itinerary& itinerary, double most_s);

  const PatrolSurvey& survey_;
  Simulator& simulator_;
  std::shared_ptr<World> world_;
  RouteGraph graph_;
  RoutePlanner planner_;
  /// With the one player alone.
  Scenario scenario_;
  std::vector<Preset> presets_;
};

}  // namespace lastseen
