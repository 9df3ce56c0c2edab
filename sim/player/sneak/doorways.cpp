#include "player/sneak/doorways.h"

#include "player/sneak/shortest_paths.h"

namespace lastseen {

std::vector<DoorwaySteps> ways_through_doorway(const RouteGraph& graph, int from, const PlaceStep& first) {
  const Box& box = graph.geometry().doors[graph.doors_of(first).front()].box;
  const Vec3 across = box.size().x > box.size().z ? Vec3{0, 0, 1} : Vec3{1, 0, 0};
  const double side = dot(graph[from].at() - box.centre(), across);
  const auto depth_of = [&](int node) { return dot(graph[node].at() - box.centre(), across) * (side > 0 ? -1 : 1); };
  if (graph.doors_around(first.to).empty()) return {{&first}};

  // By depth, so that each place has its shortest way before any leads on from it.
  std::map<std::pair<double, int>, std::pair<double, DoorwaySteps>> found{
      {{depth_of(first.to), first.to}, {first.length_m, {&first}}}};
  std::vector<DoorwaySteps> ways;
  for (const auto& [place, way] : found) {
    const auto [depth, node] = place;
    if (graph.doors_around(node).empty()) {
      if (depth > 0) ways.push_back(way.second);
      continue;
    }
    for (const PlaceStep& step : graph.steps_of(node)) {
      if (!graph.can_take(step) || depth_of(step.to) <= depth) continue;
      auto& known = found.try_emplace({depth_of(step.to), step.to}, kInfinity, DoorwaySteps()).first->second;
      if (way.first + step.length_m >= known.first) continue;
      known = {way.first + step.length_m, way.second};
      known.second.push_back(&step);
    }
  }
  return ways;
}

std::optional<LockedOut> first_locked_out(const RouteGraph& graph, std::vector<size_t> shut, size_t first_goal,
                                          bool for_good) {
  constexpr double kDearerThanAnyWalk = 1e9;
  std::vector sources{graph.start()};
  for (size_t goal = first_goal; goal < graph.goal_count() && !shut.empty(); ++goal) {
    std::vector costs(static_cast<size_t>(graph.size()), kInfinity);
    for (const int node : sources) costs[static_cast<size_t>(node)] = 0;
    // By node, the first shut door on the way there.
    std::vector<std::optional<size_t>> doors(costs.size());
    const auto cost_of = [&](int /*node*/, const PlaceStep& step) {
      return !graph.can_take(step) ? kInfinity : graph.is_barred(step, shut) ? kDearerThanAnyWalk : step.length_m;
    };
    find_shortest_paths(graph, sources, costs, cost_of, [&](int node, const PlaceStep& step) {
      std::optional<size_t>& door = doors[static_cast<size_t>(step.to)] = doors[static_cast<size_t>(node)];
      if (!door && graph.is_barred(step, shut)) door = *std::ranges::find_first_of(graph.doors_of(step), shut);
    });
    sources.assign(graph.nodes_of_goal(goal).begin(), graph.nodes_of_goal(goal).end());
    if (sources.empty()) break;
    const int nearest = std::ranges::min(sources, {}, [&](int node) { return costs[static_cast<size_t>(node)]; });
    const std::optional<size_t> barring = doors[static_cast<size_t>(nearest)];
    if (barring && !graph.is_at_goal(graph.start(), goal)) return LockedOut{goal, *barring};
    for (const Action& action : graph.goals().all[goal].then) {
      const std::optional<size_t> door = door_freed_by(action);
      const bool shuts_again =
          door && std::holds_alternative<DoorEvent>(action) && graph.geometry().doors[*door].closes_after_s;
      if (door && !(for_good && shuts_again)) std::erase(shut, *door);
    }
  }
  return std::nullopt;
}

}  // namespace lastseen
