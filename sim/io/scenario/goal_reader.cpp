#include "io/scenario/goal_reader.h"

#include <fmt/format.h>

#include "io/scenario/placement.h"
#include "player/sneak/route_graph.h"
#include "world/too_large.h"

namespace lastseen {
namespace {

double seconds_to_last_goal(World& world, const PlayerSetup& player) {
  const RouteGraph graph(world, player);
  return graph.seconds_to_go(graph.start(), graph.goals_after(graph.start(), 0));
}

}  // namespace

std::span<const Node> read_goals(Fields& fields, PlayerSetup& player, const ScenarioReading& reading) {
  const Values& values = reading.values;
  const Node* one = fields.optional("goal");
  const Node* many = fields.optional("goals");
  const Node* radius = fields.optional("goal_radius_m");
  fields.exclusive(one, many);
  player.goals.radius_m = values.number(radius, kGoalRadiusRange).value_or(player.goals.radius_m);
  const std::span<const Node> nodes = one != nullptr ? std::span(one, 1) : values.list(many);
  if (one == nullptr && !nodes.empty() && nodes.front().is_scalar()) {
    values.refuse(*many, "a list of positions, as [[20, 0, 5], [0, 0, 40]] (for one position, write 'goal')");
    return {};
  }
  if (nodes.size() > kMostGoals) {
    values.refuse(*many, fmt::format("a list of at most {}", kMostGoals));
    return {};
  }
  Placer placer(reading, player.crouching_body());
  for (const Node& node : nodes) {
    const std::optional<Vec3> typed = values.position(&node);
    const std::optional<Vec3> at = typed ? placer.on_floor(node, placer.snapped(node, *typed)) : std::nullopt;
    if (at) player.goals.points.push_back(*at);
  }
  return nodes;
}

double measure_way(const PlayerSetup& player, std::span<const Node> nodes, const ScenarioReading& reading) {
  Placer placer(reading, player.crouching_body());
  World* world = nodes.empty() ? nullptr : placer.world();
  if (world == nullptr) return 0;
  try {
    if (const double seconds = seconds_to_last_goal(*world, player); seconds < kInfinity) return seconds;
    PlayerSetup partway = player;
    for (partway.goals.points.clear(); seconds_to_last_goal(*world, partway) < kInfinity;)
      partway.goals.points.push_back(player.goals.points[partway.goals.points.size()]);
    const size_t goal = partway.goals.points.size() - 1;
    const Vec3 from = goal == 0 ? player.start() : player.goals.points[goal - 1];
    const std::optional<Ground> start = world->ground_at(from);
    Route route;
    const BodySettings& body = player.body;
    placer.refuse(
        nodes[goal], player.goals.points[goal],
        fmt::format("no route from {} reaches the goal at {} for the player's body (radius_m {}, step_m {}, "
                    "slope_deg {}), even crouching and with every door open",
                    reading.describe(from), reading.describe(player.goals.points[goal]), body.radius_m, body.step_m,
                    body.slope_deg),
        [&](const Ground& end) { return start && world->route_for(kRunningPlayer, *start, end, route) != Answer::No; });
  } catch (const TooLarge& error) {
    reading.values.error(reading.level_place, error.what());
  }
  return 0;
}

}  // namespace lastseen
