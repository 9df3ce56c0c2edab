#include "io/scenario/way_checks.h"

#include <fmt/format.h>

#include "player/obstacles.h"
#include "run/duration.h"
#include "run/undisturbed.h"

namespace lastseen {
namespace {

struct Stay {
  double from_s = 0;
  double until_s = kInfinity;
};

/// When each player is in the level, by the script.
std::vector<std::vector<Stay>> stays_of_players(const Scenario& scenario) {
  std::vector<std::vector<Stay>> all(scenario.players.size());
  for (const ScriptedEvent& event : scenario.events) {
    const auto* change = std::get_if<PresenceEvent>(&event.action);
    if (change == nullptr || change->actor.kind != Actor::Kind::Player) continue;
    std::vector<Stay>& stays = all[static_cast<size_t>(change->actor.index)];
    if (change->present && (stays.empty() || stays.back().until_s < kInfinity)) stays.push_back({event.t});
    if (!change->present && stays.empty()) stays.emplace_back();
    if (!change->present) stays.back().until_s = std::min(stays.back().until_s, event.t);
  }
  for (std::vector<Stay>& stays : all) stays.resize(std::max<size_t>(1, stays.size()));
  return all;
}

/// The end of the leg on which the path reaches the last goal; unset if it never does.
std::optional<double> arrival_s(const PlayerPath& path, const PlayerSetup& player, const Level& level) {
  GoalProgress progress(player.goals);
  double from_s = player.start_s;
  for (const Waypoint& point : path.waypoints) {
    const double to_s = std::max(from_s, point.t);
    progress.follow(path, std::exchange(from_s, to_s), to_s, level);
    if (progress.arrived()) return to_s;
  }
  return std::nullopt;
}

std::string words_for(const Obstacle& obstacle) {
  if (obstacle.kind == Obstacle::Kind::Door) return "the shut door " + in_quotes(obstacle.name);
  if (obstacle.kind == Obstacle::Kind::Ceiling) return "a place that is too low to stand in";
  if (obstacle.kind == Obstacle::Kind::Gap) return "a gap, a ledge or a narrow place that its body cannot cross";
  return obstacle.name.empty() ? "a wall" : in_quotes(obstacle.name);
}

void stop_at_obstacle(PlayerSetup& player, std::span<const Stay> stays, std::span<const DoorState> doors,
                      const SourceLocation& place, const ScenarioReading& reading) {
  const std::optional<double> arrives_s = arrival_s(*player.path, player, *reading.level());
  player.way_s = arrives_s.value_or(player.start_s) - player.start_s;
  const std::vector<Waypoint>& points = player.path->waypoints;
  BodySettings body = player.crouching_body();
  body.height_m = std::min(body.height_m, height_of(std::ranges::max(points, {}, &Waypoint::stance).stance));
  const std::shared_ptr<World> world = reading.world(body);
  for (const Stay& stay : stays) {
    const double until_s = std::min(stay.until_s, arrives_s.value_or(points.back().t));
    const std::optional<Obstacle> obstacle = world && stay.from_s < until_s
                                                 ? first_obstacle(*player.path, stay.from_s, until_s, *world, doors)
                                                 : std::nullopt;
    if (!obstacle) continue;
    PlayerPath stopped = *player.path;
    stopped.end_at(obstacle->t);
    if (arrival_s(stopped, player, *reading.level())) return;
    player.stopped_by = words_for(*obstacle);
    player.way_s = 0;
    reading.values.diagnostics().warn(
        place, fmt::format("{} stops at {}, short of its goal: its path runs into {}", in_quotes(player.id),
                           reading.describe(stopped.waypoints.back().at), player.stopped_by));
    player.path = std::make_shared<const PlayerPath>(std::move(stopped));
    return;
  }
}

void warn_of_cut_round(const EnemySetup& enemy, const ScenarioReading::Patrol& patrol, const DoorState& doors,
                       const ScenarioReading& reading) {
  const std::shared_ptr<World> world = reading.world(patrol.body);
  if (!world) return;
  world->doors().shut_only(doors.shut);
  const Traveller who{false, patrol.body.speed_at(Pace::Patrol)};
  const std::vector<PatrolPoint>& points = enemy.post.patrol;
  std::optional<Ground> from = world->ground_at(enemy.post.at);
  for (size_t leg = 0; leg <= points.size() && from; ++leg) {
    const Vec3 point = points[leg % points.size()].at;
    const std::optional<Ground> to = world->ground_at(point);
    const bool is_cut = !to || world->reaches(who, *from, *to) == Answer::No;
    if (const std::optional<ShutDoor> door = is_cut ? world->shut_door_on_way(who, *from, point) : std::nullopt) {
      return reading.values.diagnostics().warn(
          patrol.place,
          fmt::format(
              "the round of {} is cut: the door {} stays shut{}, and no other way leads to {}; enemies open no doors",
              in_quotes(enemy.id), in_quotes(reading.level()->geometry().doors[door->door].id),
              reading.level()->geometry().doors[door->door].open ? " once an event has shut it" : "",
              reading.describe(point)));
    }
    from = to;
  }
}

}  // namespace

void check_ways(const ScenarioReading& reading) {
  Scenario& scenario = reading.file.scenario;
  const std::vector<DoorState> doors = door_states(scenario);
  const std::vector<std::vector<Stay>> stays = stays_of_players(scenario);
  for (size_t index = 0; index < stays.size(); ++index) {
    PlayerSetup& player = scenario.players[index];
    const auto path = reading.paths_to_goals.find(index);
    if (player.style || path != reading.paths_to_goals.end()) player.start_s = stays[index].front().from_s;
    if (path != reading.paths_to_goals.end()) stop_at_obstacle(player, stays[index], doors, path->second, reading);
  }
  const DoorState& last = *std::prev(std::ranges::upper_bound(doors, scenario.duration_s, {}, &DoorState::from_s));
  if (last.shut.empty()) return;
  for (const auto& [enemy, patrol] : reading.patrols) warn_of_cut_round(scenario.enemies[enemy], patrol, last, reading);
}

void warn_of_short_run(const Scenario& scenario, std::span<const Preset> presets, double end_s,
                       const SourceLocation& place, Diagnostics& diagnostics) {
  const double longest_s = longest_round_s(scenario, presets);
  for (const PlayerSetup& player : scenario.players) {
    const double left_s = end_s - player.start_s;
    if (player.goals.empty()) continue;
    if (player.way_s > 0 && left_s < player.way_s) {
      diagnostics.warn(place,
                       fmt::format("this leaves {} too little time: the way to its last goal takes about {:.0f} s",
                                   in_quotes(player.id), std::ceil(player.way_s)));
    } else if (player.style && left_s < 2 * longest_s) {
      diagnostics.warn(place,
                       fmt::format("this leaves {} less than two of the longest round, which takes {:.0f} s, so a gap "
                                   "in the patrols may come too late",
                                   in_quotes(player.id), std::ceil(longest_s)));
    }
  }
}

void warn_of_short_run(const ScenarioFile& file, std::span<const Preset> presets, Diagnostics& diagnostics) {
  if (file.valid)
    warn_of_short_run(file.scenario, presets, duration_of(file.scenario, presets), file.duration_place, diagnostics);
}

}  // namespace lastseen
