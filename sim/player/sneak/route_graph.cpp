#include "player/sneak/route_graph.h"

#include <algorithm>
#include <numeric>

#include "player/sneak/shortest_paths.h"
#include "world/places/place_layout.h"

namespace lastseen {

RouteGraph::RouteGraph(World& world, const PlayerSetup& player, const Temperament* temperament)
    : world_(world),
      places_(world.places_on(temperament != nullptr ? turned_grid(world, temperament->grid_share) : 0)),
      intruder_(player.intruder()),
      goals_(player.goals),
      throws_(player.throws),
      temperament_(temperament != nullptr ? std::optional(*temperament) : std::nullopt),
      all_doors_(world.level().geometry().doors.size()),
      own_places_(goals_.all.size() + 1),
      has_own_steps_(static_cast<size_t>(size())) {
  std::iota(all_doors_.begin(), all_doors_.end(), 0);
  for (int node = places_.size(); node < size(); ++node) {
    has_own_steps_[static_cast<size_t>(node)] = true;
    own_steps_[node] = {};
  }
  const Doors::AllOpen open(world.doors());
  for (size_t goal = 0; goal < goals_.all.size(); ++goal) add_goal(goal);
  weigh_exposure();
  start_at(player.start());
}

void RouteGraph::weigh_exposure() {
  exposure_costs_.clear();
  for (int node = 0; temperament_ && node < size(); ++node) {
    constexpr size_t kNeighboursInTheOpen = 8;
    const bool by_a_wall = node < places_.size() && (places_.steps_of(node).size() != kNeighboursInTheOpen);
    const double visibility = std::min(1.0, world_.visibility_at((*this)[node].at()));
    exposure_costs_.push_back(
        static_cast<float>(visibility * (temperament_->light_cost + (by_a_wall ? 0 : temperament_->open_cost))));
  }
  seconds_to_go_ = costs_to_go({});
}

std::vector<PlaceStep> RouteGraph::steps_to_places(const Place& place) {
  const std::vector<Door>& doors = world_.level().geometry().doors;
  std::vector<PlaceStep> steps;
  for (int rings = 1; rings <= 3 && steps.empty(); ++rings) {
    for (const int other : places_.around(place.at(), rings)) {
      const Vec3 to = places_[other].at();
      if (std::abs(to.y - place.at().y) > 2 * rings || !world_.walks_straight(place.ground, places_[other].ground))
        continue;
      PlaceStep& step = steps.emplace_back(PlaceStep{other, static_cast<float>(distance(place.at(), to))});
      step.low = place.low || places_[other].low || is_low_between(world_, place.at(), to);
      std::vector<size_t> gate;
      for (size_t door = 0; door < doors.size(); ++door) {
        // One who stands in a doorway as it shuts can still step out of it, but not through it.
        const bool leaves = bars(doors[door], place.at(), place.at()) && !bars(doors[door], to, to) &&
                            share_before(doors[door], place.at(), to, {}).value_or(0) <= 0 &&
                            dot(to - place.at(), horizontal(place.at() - doors[door].box.centre())) >= 0;
        if (!leaves && bars(doors[door], place.at(), to)) gate.push_back(door);
      }
      if (gate.empty()) continue;
      step.gate = static_cast<int>(std::ranges::find(gates_, gate) - gates_.begin());
      if (step.gate == std::ssize(gates_)) gates_.push_back(gate);
    }
  }
  return steps;
}

void RouteGraph::add_goal(size_t goal) {
  const Vec3 point = goals_.all[goal].at;
  // A place on the very edge might be outside once it has been rounded for a file.
  const Goals within{goals_.all, goals_.radius_m - 1e-3};
  const int own = places_.size() + static_cast<int>(goal);
  std::vector<int>& nodes = goal_nodes_.emplace_back();
  for (const int place : places_.around(point, static_cast<int>(goals_.radius_m / places_.cell_m) + 1)) {
    if (is_surely_reached(within, goal, places_[place].at())) nodes.push_back(place);
  }
  // A small radius may hold no place of the grid.
  const std::optional<Ground> ground = world_.ground_at(point);
  own_places_[goal] = {ground.value_or(Ground{point}), ground && is_low(world_, ground->at)};
  if (!ground || !is_surely_reached(goals_, goal, ground->at)) return;
  nodes.push_back(own);
  own_steps_[own] = steps_to_places(own_places_[goal]);
  for (PlaceStep step : own_steps_[own]) {
    const int place = std::exchange(step.to, own);
    const std::span<const PlaceStep> known = steps_of(place);
    own_steps_.try_emplace(place, known.begin(), known.end()).first->second.push_back(step);
    has_own_steps_[static_cast<size_t>(place)] = true;
  }
}

RouteGraph::CostsToGo RouteGraph::costs_to_go(std::span<const float> penalties, std::span<const size_t> locked) const {
  constexpr double kLockedS = 1000;
  const auto backwards = [&](int node, const PlaceStep& step) {
    const bool open = step.inward && (step.way < 0 || way_of(step)->for_players);
    const double penalty = node < std::ssize(penalties) ? penalties[static_cast<size_t>(node)] : 0;
    if (open && !locked.empty() && is_barred(step, locked)) return kLockedS;
    return open && penalty < kInfinity ? least_seconds_for(step) * (1 + exposure_cost(node) + penalty) : kInfinity;
  };
  CostsToGo costs(goal_count() + 1, std::vector(static_cast<size_t>(size()), std::numeric_limits<float>::infinity()));
  std::ranges::fill(costs.back(), 0);
  for (size_t goal = goal_count(); goal-- > 0;) {
    for (const int node : goal_nodes_[goal])
      costs[goal][static_cast<size_t>(node)] =
          costs[goal + 1][static_cast<size_t>(node)] + static_cast<float>(goals_.all[goal].wait_s);
    find_shortest_paths(*this, goal_nodes_[goal], costs[goal], backwards,
                        [](int /*node*/, const PlaceStep& /*step*/) {});
  }
  return costs;
}

bool RouteGraph::start_at(Vec3 feet) {
  const Doors::AllOpen open(world_.doors());
  const std::optional<Ground> ground = world_.ground_at(feet);
  own_places_.back() = {{feet, ground ? ground->patch : 0}, is_low(world_, feet)};
  std::vector<PlaceStep>& steps = own_steps_[start()];
  steps = ground ? steps_to_places({*ground, own_places_.back().low}) : std::vector<PlaceStep>();
  for (PlaceStep& step : steps) step.length_m = static_cast<float>(distance(feet, places_[step.to].at()));
  for (size_t reached = 0; reached < goal_count(); ++reached) {
    double least = kInfinity;
    for (const PlaceStep& step : steps)
      least = std::min(least, least_seconds_for(step) + seconds_to_go(step.to, reached));
    seconds_to_go_[reached].back() = static_cast<float>(least);
  }
  return ground.has_value();
}

std::vector<size_t> RouteGraph::doors_around(int node) const {
  std::vector<size_t> found;
  if (node == start() || steps_of(node).empty()) return found;
  const Vec3 feet = (*this)[node].at();
  for (const size_t door : doors_of(steps_of(node).front())) {
    if (bars(world_.level().geometry().doors[door], feet, feet)) found.push_back(door);
  }
  return found;
}

Range RouteGraph::doorway_of(int from, const PlaceStep& step) const {
  if (const PlaceWay* way = way_of(step)) return {0, way->link ? 0.0 : 1.0};
  Range shares{1, 0};
  for (const size_t door : doors_of(step)) {
    const BoxCrossing crossing =
        doorway_on(world_.level().geometry().doors[door], (*this)[from].at(), (*this)[step.to].at())
            .value_or(BoxCrossing{});
    shares = {std::min(shares.min, std::max(0.0, crossing.enter)), std::max(shares.max, std::min(1.0, crossing.leave))};
  }
  return shares;
}

bool RouteGraph::is_barred(const PlaceStep& step, std::span<const size_t> shut) const {
  const std::span<const size_t> doors = doors_of(step);
  return std::ranges::find_first_of(doors, shut) != doors.end();
}

double RouteGraph::seconds_for(const PlaceStep& step, Gait gait) const {
  const double speed_mps = intruder_.speed_mps(gait);
  const PlaceWay* way = way_of(step);
  if (way == nullptr || !way->link) return step.length_m / speed_mps;
  return (step.length_m - distance(way->link->from, way->link->to) + way->link->cost_m(speed_mps)) / speed_mps;
}

double RouteGraph::least_seconds_for(const PlaceStep& step) const {
  return seconds_for(step, step.low || intruder_.crouch_mps > intruder_.run_mps ? Gait::Crouch : Gait::Run);
}

bool RouteGraph::is_at_goal(int node, size_t goal) const {
  return node == start() ? is_surely_reached(goals_, goal, own_places_.back().at())
                         : std::ranges::binary_search(goal_nodes_[goal], node);
}

size_t RouteGraph::goals_after(int node, size_t reached) const {
  while (reached < goal_count() && goals_.all[reached].wait_s == 0 && is_at_goal(node, reached)) ++reached;
  return reached;
}

}  // namespace lastseen
