#pragma once

#include <deque>
#include <unordered_map>

#include "player/sneak/route_graph.h"
#include "player/sneak/stealth.h"
#include "watch/watch_table.h"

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

/// What the places missed, and a route's check found: how one enemy watches a point of a step, or of a wait.
struct Finding {
  /// The step's nodes, the lower first. For a wait they are the same.
  std::pair<int, int> nodes;
  size_t enemy = 0;
  std::vector<WatchInterval> intervals;
};

/// The watch intervals, the shut doors and the movers of a graph, as one search sees them: all enemies together, by
/// gait.
class Hazards {
 public:
  /// Of the `heeded` enemies. A route that avoids them is also safe if it is taken up to `later_s` later.
  Hazards(const RouteGraph& graph, WatchTable& table, IntervalFinder& finder, const Stealth& stealth,
          std::vector<size_t> heeded, double later_s);

  const Patrols& patrols() const { return table_.patrols; }
  bool has_margin() const { return table_.margin.has_value(); }
  /// Valid for as long as this is.
  const HazardList& at(int node, Gait gait) { return by_gait(node).lists[static_cast<size_t>(gait)]; }
  /// Those of the findings on a step. Null if it has none.
  const HazardList* along(int from, int to, Gait gait) const;
  /// When any of a step's doors is shut.
  const HazardList& of_doors(const PlaceStep& step);
  /// Whether any of them is ever shut, and the player may ever open any.
  bool can_open(const PlaceStep& step);
  /// When one of them is shut and locked, or an enemy would hear it open or see the player through it.
  const HazardList& of_opening(int from, const PlaceStep& step, Gait gait);
  /// Whether anyone ever minds the noise of a run here, so that a walk may be better.
  bool is_overheard(int node) { return by_gait(node).overheard; }

  void add(const Finding& finding);
  /// Whatever the intervals say, a route must not fail between these nodes at this time again.
  void ban(std::pair<int, int> nodes, double t);

 private:
  struct ByGait {
    std::array<HazardList, kGaitCount> lists;
    bool overheard = false;
  };

  const ByGait& by_gait(int node);
  /// A node's own, or else a step's.
  ByGait& editable(std::pair<int, int> nodes);
  void add_intervals(std::span<const WatchInterval> intervals, size_t enemy, ByGait& into) const;
  /// With `only_locked`, when the player cannot open it either.
  void add_door(size_t door, HazardList& into, bool only_locked = false) const;
  void add_movers(int node, ByGait& into) const;

  const RouteGraph& graph_;
  WatchTable& table_;
  IntervalFinder& finder_;
  Stealth stealth_;
  std::vector<size_t> heeded_;
  double later_s_;
  /// By node, into `known_`; -1 until it is asked for.
  std::vector<int> indices_;
  /// The first is empty.
  std::deque<ByGait> known_{1};
  std::unordered_map<int, HazardList> gates_;
  struct Opening {
    /// With the gate's doors open. Null if the player can open none.
    std::unique_ptr<IntervalFinder> finder;
    /// Of the locks and the noise.
    ByGait anywhere;
    std::map<const PlaceStep*, ByGait> by_step;
  };
  /// By gate.
  std::unordered_map<int, Opening> openings_;
  std::map<std::pair<int, int>, ByGait> steps_;
  /// By node: whether `steps_` has any of its steps.
  std::vector<bool> has_steps_;
};

}  // namespace lastseen
