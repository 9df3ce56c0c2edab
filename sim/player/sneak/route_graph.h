#pragma once

#include <map>

#include "core/places.h"
#include "player/careful/temperament.h"
#include "player/player_setup.h"
#include "world/world.h"

namespace lastseen {

/// The places as one player has them: with its start and goals among them, and how far each is from the end.
class RouteGraph {
 public:
  /// One with a `temperament` would rather keep to shadows and walls. `world` is the crouching body's. Throws TooLarge.
  RouteGraph(World& world, const PlayerSetup& player, const Temperament* temperament = nullptr);

  /// Moves the start. False if there is no ground there.
  bool start_at(Vec3 feet);
  /// For one who seeks cover, once a light has changed.
  void weigh_exposure();
  int start() const { return size() - 1; }

  const Places& places() const { return places_; }
  const Intruder& intruder() const { return intruder_; }
  bool seeks_cover() const { return !exposure_costs_.empty(); }
  /// The places come first, then the goals, and last the start.
  int size() const { return places_.size() + static_cast<int>(own_places_.size()); }
  const Place& operator[](int node) const {
    return node < places_.size() ? places_[node] : own_places_[static_cast<size_t>(node - places_.size())];
  }
  std::span<const PlaceStep> steps_of(int node) const {
    return has_own_steps_[static_cast<size_t>(node)] ? std::span(own_steps_.at(node)) : places_.steps_of(node);
  }
  const PlaceWay* way_of(const PlaceStep& step) const {
    return step.way < 0 ? nullptr : &places_.ways[static_cast<size_t>(step.way)];
  }
  /// Whether it leads a player away from its place.
  bool can_take(const PlaceStep& step) const { return step.outward && (step.way < 0 || way_of(step)->for_players); }
  std::span<const size_t> doors_of(const PlaceStep& step) const {
    return step.gate < 0 ? std::span<const size_t>() : gates_[static_cast<size_t>(step.gate)];
  }
  /// Those in whose doorway a node lies. None for the start.
  std::vector<size_t> doors_around(int node) const;
  /// The shares of a step between which its doors must be open. A link that has been begun is always finished.
  Range doorway_of(int from, const PlaceStep& step) const;
  /// `shut` lists doors.
  bool is_barred(const PlaceStep& step, std::span<const size_t> shut) const;
  double seconds_for(const PlaceStep& step, Gait gait) const;
  double least_seconds_for(const PlaceStep& step) const;
  /// The seconds that it would give to be spared one second here.
  double exposure_cost(int node) const { return seeks_cover() ? exposure_costs_[static_cast<size_t>(node)] : 0; }

  size_t goal_count() const { return goal_nodes_.size(); }
  const Goals& goals() const { return goals_; }
  const Throws& throws() const { return throws_; }
  const Geometry& geometry() const { return world_.level().geometry(); }
  /// Sorted.
  std::span<const int> nodes_of_goal(size_t goal) const { return goal_nodes_[goal]; }
  bool is_at_goal(int node, size_t goal) const;
  /// How many goals it has reached at this node, with so many before. It passes none that takes time.
  size_t goals_after(int node, size_t reached) const;
  /// The heuristic: the least that the rest can cost, with every door open and nobody about. Infinite without a way.
  double seconds_to_go(int node, size_t reached) const { return seconds_to_go_[reached][static_cast<size_t>(node)]; }
  /// By the number of goals reached, and by node.
  using CostsToGo = std::vector<std::vector<float>>;
  /// The same with `RouteQuery::penalties`, for all but the start. A `locked` door costs more than any way round it.
  CostsToGo costs_to_go(std::span<const float> penalties, std::span<const size_t> locked = {}) const;

 private:
  std::vector<PlaceStep> steps_to_places(const Place& place);
  /// However the doors stand.
  bool is_surely_reached(const Goals& goals, size_t goal, Vec3 feet) const {
    return goals.is_reached(goal, feet, world_.level(), all_doors_);
  }
  void add_goal(size_t goal);

  World& world_;
  const Places& places_;
  Intruder intruder_;
  const Goals& goals_;
  Throws throws_;
  std::optional<Temperament> temperament_;
  std::vector<size_t> all_doors_;
  std::vector<std::vector<size_t>> gates_ = places_.gates;
  std::vector<Place> own_places_;
  std::vector<bool> has_own_steps_;
  std::map<int, std::vector<PlaceStep>> own_steps_;
  std::vector<float> exposure_costs_;
  /// By goal, the nodes that reach it, sorted.
  std::vector<std::vector<int>> goal_nodes_;
  CostsToGo seconds_to_go_;
};

}  // namespace lastseen
