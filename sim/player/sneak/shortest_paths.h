#pragma once

#include <queue>

#include "player/sneak/route_graph.h"

namespace lastseen {

/// Dijkstra's algorithm. `costs` is by node: what each of `sources` starts with, and for the others a bound that a way
/// must beat. `cost_of(node, step)` is infinite for a step that is not to be taken. `on_better(node, step)` hears of
/// each step that lowers a cost. Of nodes that cost the same, the lowest comes first.
template <typename Cost>
void find_shortest_paths(const RouteGraph& graph, std::span<const int> sources, std::vector<Cost>& costs,
                         const auto& cost_of, const auto& on_better) {
  std::priority_queue<std::pair<Cost, int>, std::vector<std::pair<Cost, int>>, std::greater<>> open;
  for (const int node : sources) open.emplace(costs[static_cast<size_t>(node)], node);
  while (!open.empty()) {
    const auto [so_far, node] = open.top();
    open.pop();
    if (so_far > costs[static_cast<size_t>(node)]) continue;
    for (const PlaceStep& step : graph.steps_of(node)) {
      const auto cost = static_cast<Cost>(so_far + cost_of(node, step));
      if (cost >= costs[static_cast<size_t>(step.to)]) continue;
      open.emplace(costs[static_cast<size_t>(step.to)] = cost, step.to);
      on_better(node, step);
    }
  }
}

}  // namespace lastseen
