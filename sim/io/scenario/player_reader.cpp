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

/// The seconds that the quickest route takes, with every door open. The first goal that none reaches is a mistake.
double measure_way(const PlayerSetup& player, std::span<const Key<GoalSpec>> goals, const ScenarioReading& reading) {
  Placer placer(reading, player.crouching_body());
  World* world = goals.empty() ? nullptr : placer.world();
  if (world == nullptr) return 0;
  try {
    if (const double seconds = seconds_to_last_goal(*world, player); seconds < kInfinity) return seconds;
    PlayerSetup partway = player;
    for (partway.goals.all.clear(); seconds_to_last_goal(*world, partway) < kInfinity;)
      partway.goals.all.push_back(player.goals.all[partway.goals.all.size()]);
    const size_t goal = partway.goals.all.size() - 1;
    const Vec3 from = goal == 0 ? player.start() : player.goals.all[goal - 1].at;
    const std::optional<Ground> start = world->ground_at(from);
    Route route;
    const BodySettings& body = player.body;
    placer.refuse(
        goals[goal]->at.node(), player.goals.all[goal].at,
        fmt::format("no route from {} reaches the goal at {} for the player's body (radius_m {}, step_m {}, "
                    "slope_deg {}), even crouching and with every door open",
                    reading.describe(from), reading.describe(player.goals.all[goal].at), body.radius_m, body.step_m,
                    body.slope_deg),
        [&](const Ground& end) { return start && world->route_for(kRunningPlayer, *start, end, route) != Answer::No; });
  } catch (const TooLarge& error) {
    reading.values.error(reading.level_place, error.what());
  }
  return 0;
}

void add_style(const PlayerSpec& spec, PlayerSetup& player, const Values& values) {
  const bool has_goals = !spec.all_goals().empty();
  player.style = spec.style.optional();
  if (!spec.style.given() && spec.at.given() && has_goals) player.style = Style::Careful;
  if (player.style != Style::Rush) spec.skill.copy_to(player.skill);
  if (spec.skill.given() && !spec.style.given() && !player.style)
    values.error(spec.skill.node().key_place, "'skill' is for a player with a 'style', who finds its own way");
  if (spec.style && *spec.style != Style::Careful && !has_goals)
    values.error(spec.style.node().place, "a player with the style {} needs a 'goal' or 'goals'", name_of(*spec.style));
  const std::string& script = (spec.path.given() ? spec.path.node() : spec.recording.node()).key;
  if (script.empty()) return;
  if (spec.style.given()) {
    values.error(spec.style.node().key_place,
                 "a player with a 'style' finds its own way, and so cannot have a '{}'; "
                 "give it 'at' and 'goals' instead, or leave the style out",
                 script);
  } else if (spec.at.given()) {
    values.error(spec.at.node().key_place, "a player takes '{}' or 'at', not both", script);
  }
}

/// One who has no path stands there, on ground that it can at least crouch on.
PlayerPath standing_at(const Key<Position>& start, const PlayerSetup& player, const ScenarioReading& reading) {
  Placer placer(reading, player.crouching_body());
  const std::optional<Vec3> at = placer.place(start);
  if (at && player.style && placer.world() != nullptr && !placer.world()->ground_at(*at))
    placer.refuse(start.node(), *at, fmt::format("no walkable ground at {} for this player", reading.describe(*at)));
  return {{{0, at.value_or(reading.position(start).value_or(Vec3{}))}}};
}

}  // namespace

void add_player(const Key<PlayerSpec>& spec, ScenarioReading& reading) {
  const Values& values = reading.values;
  const size_t errors_before = values.diagnostics().error_count();
  Scenario& scenario = reading.file.scenario;
  PlayerSetup player{spec->id.value_or(fmt::format("player{}", scenario.players.size() + 1))};
  player.team = reading.team(spec->team, player.team);
  spec->noticeability.copy_to(player.noticeability);
  spec->start_s.copy_to(player.start_s);
  spec->body->radius_m.copy_to(player.body.radius_m);
  spec->body->step_m.copy_to(player.body.step_m);
  spec->body->slope_deg.copy_to(player.body.slope_deg);
  spec->body->run_mps.copy_to(player.run_mps);
  spec->body->crouch_mps.copy_to(player.crouch_mps);
  spec->goal_radius_m.copy_to(player.goals.radius_m);
  Placer placer(reading, player.crouching_body());
  for (const Key<GoalSpec>& goal : spec->all_goals()) {
    if (const std::optional<Vec3> at = placer.place(goal->at)) player.goals.all.push_back({*at, *goal->wait_s});
  }
  if (spec->throws) player.throws.count = spec->throws->count.value_or(1);
  spec->throws->range_m.copy_to(player.throws.range_m);
  spec->throws->loudness.copy_to(player.throws.loudness);
  player.is_recorded = spec->recording.given();
  add_style(*spec, player, values);
  if (spec->recording.given()) return add_recorded_players(*spec, player, reading);

  const Actor actor = player_actor(static_cast<int>(scenario.players.size()));
  reading.name_actor(player.id, actor, spec->id.place_or(spec));
  if (spec->path.given()) {
    player.path = std::make_shared<const PlayerPath>(path_of(*spec, player, reading));
    if (!spec->all_goals().empty()) reading.paths_to_goals[scenario.players.size()] = spec->path.node().key_place;
  } else if (spec->at.given()) {
    player.path = std::make_shared<const PlayerPath>(standing_at(spec->at, player, reading));
  } else if (spec) {
    values.error(spec.node().place, "a player needs 'path', 'recording' or 'at'");
  }
  if (player.start_s > 0) scenario.events.push_back({player.start_s, PresenceEvent{actor, true}});
  if (spec->at && !spec.faulty() && values.diagnostics().error_count() == errors_before)
    player.way_s = measure_way(player, spec->all_goals(), reading);
  scenario.players.push_back(std::move(player));
}

}  // namespace lastseen
