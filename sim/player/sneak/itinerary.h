#pragma once

#include <functional>

#include "player/sneak/route_graph.h"
#include "watch/patrols.h"

namespace lastseen {

/// From one node of a graph to another, after any wait. One that stays at its node is the time at a goal, or a throw.
struct Hop {
  int to = 0;
  double leave_s = 0;
  double arrive_s = 0;
  Gait gait = Gait::Run;
  /// The step that it takes. Unset for a straight line that replaces several.
  std::optional<PlaceStep> step;
  bool reaches_goal = false;
  /// Of a slow, straight hop: how much of its start and of its end is run.
  std::array<double, 2> run_m{};
  /// The shares of it between which its step's doors must be open.
  Range doorway{0, 1};
  /// Set on each hop through a door that the player opens. The first of them starts with standing at it for so long.
  std::optional<double> opening_s{};
  /// At its end.
  std::optional<Vec3> throws_at{};

  const PlaceWay* way(const RouteGraph& graph) const { return step ? graph.way_of(*step) : nullptr; }
  bool is_link(const RouteGraph& graph) const { return way(graph) != nullptr && way(graph)->link; }
};

/// A timed way over a graph.
struct Itinerary {
  double start_s = 0;
  std::vector<Hop> hops;
  /// Unset for the graph's start.
  std::optional<int> from{};
  /// The nodes that the search led it over, which straightening leaves as they are.
  std::vector<int> passed{};
  /// How many goals the search has it reach in all.
  size_t goals_reached = 0;
  /// Whether a shut door keeps it from where it was to lead.
  bool ends_at_a_door = false;
  /// Whether it was planned in stages, as it changes the level or throws. It is then straight already.
  bool has_stages = false;

  int first_node(const RouteGraph& graph) const { return from.value_or(graph.start()); }
  int last_node(const RouteGraph& graph) const { return hops.empty() ? first_node(graph) : hops.back().to; }
  double leave_s() const { return hops.empty() ? start_s : hops.front().leave_s; }
  double arrive_s() const { return hops.empty() ? start_s : hops.back().arrive_s; }
  /// Takes the hops from `first` on so much later, or earlier.
  void shift(double seconds, size_t first = 0);
  /// It waits crouching, as it does at its end. Its first leg is a wait, if only of no time.
  PlayerPath path(const RouteGraph& graph) const;
};

/// Whether each door that the player does not open is open as the hops pass, at every shift from `from_s` to `to_s`.
bool is_in_time_for_doors(std::span<const Hop> hops, const RouteGraph& graph, std::span<const DoorState> states,
                          double from_s, double to_s);

/// Whether a path keeps out of the movers' way between the two `times`, also if it is taken up to `later_s` later.
bool is_clear_of_movers(const PlayerPath& path, const RouteGraph& graph, Range times, double later_s);

/// Replaces the grid's zigzags and stutters with straight lines, wherever the result `is_no_worse`. The time that this
/// saves is spent at the next wait, or else brings the arrival forward.
void straighten(Itinerary& itinerary, const RouteGraph& graph, World& world,
                const std::function<bool(const Itinerary&)>& is_no_worse);

}  // namespace lastseen
