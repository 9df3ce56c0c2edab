#include "player/careful/cover.h"

#include <algorithm>
#include <map>

#include "core/sight_check.h"
#include "player/sneak/shortest_paths.h"

namespace lastseen {
namespace {

// All costs are in seconds of running.
constexpr double kFarthestS = 5;
constexpr double kOpenToThreatS = 20;
constexpr double kOpenToSearcherS = 2.5;

struct Reached {
  double cost_s = 0;
  int from = -1;
  const PlaceStep* step = nullptr;
};

double distance_to_nearest(std::span<const Threat> threats, Vec3 at) {
  double nearest_m = kInfinity;
  for (const Threat& threat : threats) {
    if (threat.comes) nearest_m = std::min(nearest_m, distance(threat.sensor.feet, at));
  }
  return nearest_m;
}

/// The nodes within a short run. To pass close by a threat counts as a long way.
std::map<int, Reached> spread_from_start(const RouteGraph& graph, World& world, std::span<const Threat> threats) {
  constexpr double kTooCloseM = 3;
  const double start_apart_m = distance_to_nearest(threats, graph[graph.start()].at());
  const auto cost_of = [&](int /*node*/, const PlaceStep& step) {
    if (!graph.can_take(step) || graph.is_barred(step, world.doors().shut())) return kInfinity;
    const double apart_m = distance_to_nearest(threats, graph[step.to].at());
    const double penalty = apart_m < std::min(start_apart_m, kTooCloseM) ? 10 : apart_m < start_apart_m ? 1.5 : 1;
    return graph.least_seconds_for(step) * penalty;
  };
  std::vector<double> costs_s(static_cast<size_t>(graph.size()), std::nextafter(kFarthestS, kInfinity));
  costs_s[static_cast<size_t>(graph.start())] = 0;
  std::map<int, Reached> reached{{graph.start(), {}}};
  find_shortest_paths(graph, std::array{graph.start()}, costs_s, cost_of, [&](int node, const PlaceStep& step) {
    reached[step.to] = {costs_s[static_cast<size_t>(step.to)], node, &step};
  });
  return reached;
}

}  // namespace

bool is_open_to(const Threat& threat, Vec3 feet, World& world) {
  const PerceptionSettings& senses = threat.preset->perception;
  constexpr std::array kHead{0.9};
  const SightTarget target{feet, senses.crouch_height_m, kHead, 0,
                           world.visibility_at(feet) * senses.crouch_visibility};
  const AllRoundSight shape{senses.far_end == FarEnd::Flat
                                ? SightShape(senses).reach_m()
                                : std::max(longest_range_m(senses), senses.lose_sight_range_m)};
  Sensor alerted = threat.sensor;
  alerted.alerted = true;
  return check_sight(shape, alerted, target, rays_in(world)).seen();
}

Itinerary run_to_cover(const RouteGraph& graph, World& world, std::span<const Threat> threats, double now,
                       size_t goals_reached) {
  std::map<int, Reached> reached = spread_from_start(graph, world, threats);
  const Vec3 start = graph[graph.start()].at();
  const double run_mps = graph.intruder().run_mps;
  const bool pursued = std::ranges::any_of(threats, &Threat::comes);
  // First all that takes no ray, so that only the few best need any.
  std::vector<std::pair<double, int>> lower_bounds;
  for (const auto& [node, way] : reached) {
    constexpr double kFarEnoughM = 16;
    const Vec3 at = graph[node].at();
    const double to_go_s = graph.seconds_to_go(node, goals_reached);
    const double clear_s = pursued ? 1.3 * std::min(distance_to_nearest(threats, at), kFarEnoughM) / run_mps : 0;
    const auto runs_over_it = [&](const Mover& mover) {
      return ground_taken_by(mover.swept, graph.intruder().radius_m).contains(at);
    };
    if (to_go_s < kInfinity && std::ranges::none_of(graph.geometry().movers, runs_over_it))
      lower_bounds.emplace_back(way.cost_s - clear_s + 0.2 * to_go_s + graph.exposure_cost(node), node);
  }
  std::ranges::sort(lower_bounds);
  std::pair best(kInfinity, graph.start());
  for (const auto& [least_s, node] : lower_bounds) {
    if (least_s >= best.first) break;
    const Vec3 at = graph[node].at();
    const auto sees_it = [&](const Threat& threat) { return is_open_to(threat, at, world); };
    const auto will_see_it = [&](Threat threat) {
      threat.sensor.eye = start + (threat.sensor.eye - threat.sensor.feet);
      return threat.comes && is_open_to(threat, at, world);
    };
    const double penalty_s = std::ranges::any_of(threats, sees_it)       ? kOpenToThreatS
                             : std::ranges::any_of(threats, will_see_it) ? kOpenToSearcherS
                                                                         : 0;
    best = std::min(best, {least_s + penalty_s, node});
  }

  Itinerary itinerary{now};
  for (int node = best.second; node != graph.start(); node = reached[node].from) {
    const PlaceStep& step = *reached[node].step;
    itinerary.hops.push_back({node, 0, 0, step.low ? Gait::Crouch : Gait::Run, step});
  }
  std::ranges::reverse(itinerary.hops);
  for (Hop& hop : itinerary.hops) {
    hop.leave_s = now;
    hop.arrive_s = now += graph.seconds_for(*reached[hop.to].step, hop.gait);
  }
  straighten(itinerary, graph, world, [](const Itinerary& /*changed*/) { return true; });
  return itinerary;
}

}  // namespace lastseen
