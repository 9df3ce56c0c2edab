#pragma once

#include <deque>
#include <unordered_map>

#include "player/sneak/route_graph.h"
#include "player/sneak/stealth.h"

namespace lastseen {

/// A stretch of time in which to be somewhere costs attention.
struct Hazard {
  float from_s = 0;
  float to_s = 0;
  /// Infinite where it is out of the question.
  float cost_per_s = 0;
};
/// By time. They do not overlap.
using HazardList = std::vector<Hazard>;

/// The watch intervals and the shut doors of a graph, as one search sees them: all enemies together, by gait.
class Hazards {
 public:
  /// A route that avoids them is also safe if it is taken up to `later_s` later.
  Hazards(const RouteGraph& graph, const Patrols& patrols, WatchTable& table, IntervalFinder& finder, World& world,
          const Stealth& stealth, double later_s);

  const Stealth& stealth() const { return stealth_; }
  /// Valid for as long as this is.
  const HazardList& at(int node, Gait gait) { return by_gait(node).lists[static_cast<size_t>(gait)]; }
  /// Those of the step itself: its doors, and the points on it at which routes have failed. Null if it has none.
  const HazardList* along(int from, const PlaceStep& step, Gait gait);
  /// Whether anyone ever minds the noise of a run here, so that a walk may be better.
  bool is_overheard(int node) { return by_gait(node).overheard; }

  /// A route has failed at the time `t` between two places, at a point that the grid does not have.
  void add_point(int from, int to, Vec3 at, bool low, double t);
  /// One has failed while it waited.
  void bar_waiting(int node, double t);

 private:
  struct ByGait {
    std::array<HazardList, kGaitCount> lists;
    bool overheard = false;
  };

  const ByGait& by_gait(int node);
  void add_intervals(std::span<const WatchInterval> intervals, ByGait& into) const;
  void add_door(size_t door, ByGait& into) const;

  const RouteGraph& graph_;
  const Patrols& patrols_;
  WatchTable& table_;
  IntervalFinder& finder_;
  World& world_;
  Stealth stealth_;
  double later_s_;
  /// By node, into `known_`; -1 until it is asked for.
  std::vector<int> indices_;
  /// The first is empty.
  std::deque<ByGait> known_{1};
  std::unordered_map<int, ByGait> gates_;
  /// By the nodes at the step's ends, the lower first.
  std::map<std::pair<int, int>, ByGait> points_;
};

}  // namespace lastseen
