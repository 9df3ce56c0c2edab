#include "io/scenario/way_checks.h"

#include <fmt/format.h>

#include "io/scenario/placement.h"
#include "player/obstacles.h"
#include "player/sneak/doorways.h"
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
std::optional<double> arrival_s(const PlayerPath& path, const PlayerSetup& player, const Level& level,
                                std::span<const DoorState> doors) {
  std::vector<double> times = mapped(path.waypoints, &Waypoint::t);
  // Each state of the doors gets a leg of its own, as does the wait after the last.
  for (const DoorState& state : doors.subspan(1)) times.insert(times.end(), 2, state.from_s);
  std::ranges::sort(times);
  for (const Goal& goal : player.goals.all) {
    if (goal.wait_s > 0) times.push_back(std::max(times.back(), player.start_s) + goal.wait_s);
  }
  GoalProgress progress(player.goals);
  double from_s = player.start_s;
  for (const double t : times) {
    const double to_s = std::max(from_s, t);
    progress.follow(path, from_s, to_s, level, doors_at(doors, from_s).shut);
    if (progress.arrived()) return to_s;
    from_s = to_s;
  }
  return std::nullopt;
}

/// Each stretch is tried with the body that it has: prone, or else crouching.
std::optional<Obstacle> first_obstacle_of(const PlayerSetup& player, Stay stay, std::span<const DoorState> doors,
                                          const ScenarioReading& reading) {
  const PlayerPath& path = *player.path;
  while (stay.from_s < stay.until_s) {
    const bool is_prone = path.at(stay.from_s).stance == Stance::Prone;
    const auto change =
        std::find_if(std::ranges::upper_bound(path.waypoints, stay.from_s, {}, &Waypoint::t), path.waypoints.end(),
                     [&](const Waypoint& point) { return (point.stance == Stance::Prone) != is_prone; });
    const double to_s = std::min(stay.until_s, change == path.waypoints.end() ? kInfinity : change->t);
    BodySettings body = player.crouching_body();
    if (is_prone) body.height_m = height_of(Stance::Prone);
    const std::shared_ptr<World> world = reading.world(body);
    if (!world) break;
    if (std::optional<Obstacle> obstacle = first_obstacle(path, stay.from_s, to_s, *world, doors)) return obstacle;
    stay.from_s = to_s;
  }
  return std::nullopt;
}

std::string words_for(const Obstacle& obstacle) {
  if (obstacle.kind == Obstacle::Kind::Door) return "the shut door " + in_quotes(obstacle.name);
  if (obstacle.kind == Obstacle::Kind::Ceiling) return "a place that is too low to stand in";
  if (obstacle.kind == Obstacle::Kind::SlowLink) return "a link whose time_s is longer than the path allows";
  if (obstacle.kind == Obstacle::Kind::Gap) return "a gap, a ledge or a narrow place that its body cannot cross";
  return obstacle.name.empty() ? "a wall" : in_quotes(obstacle.name);
}

void stop_at_obstacle(PlayerSetup& player, std::span<const Stay> stays, std::span<const DoorState> doors,
                      const SourceLocation& place, const ScenarioReading& reading) {
  const std::optional<double> arrives_s = arrival_s(*player.path, player, *reading.level(), doors);
  if (const Vec3 entry = player.start(); distance(entry, player.path->waypoints.front().at) > kRounding) {
    reading.values.diagnostics().warn(place,
                                      "{} spawns at {}, as its path goes on while it is absent; "
                                      "with start_s in place of the spawn, it sets off only then",
                                      in_quotes(player.id), reading.describe(entry));
  }
  player.way_s = arrives_s.value_or(player.start_s) - player.start_s;
  for (const Stay& stay : stays) {
    const double until_s = std::min(stay.until_s, arrives_s.value_or(player.path->waypoints.back().t));
    const std::optional<Obstacle> obstacle = first_obstacle_of(player, {stay.from_s, until_s}, doors, reading);
    if (!obstacle) continue;
    const auto stopped = std::make_shared<PlayerPath>(*player.path);
    stopped->end_at(obstacle->t);
    Vec3& end = stopped->waypoints.back().at;
    end = floor_of_typed(*reading.level(), {end.x, std::min(end.y, obstacle->ground_y), end.z}).value_or(end);
    player.path = stopped;
    if (arrival_s(*stopped, player, *reading.level(), doors)) return;
    player.stopped_by = words_for(*obstacle);
    player.way_s = 0;
    reading.values.diagnostics().warn(place, "{} stops at {}, short of its goal: its path runs into {}",
                                      in_quotes(player.id), reading.describe(end), player.stopped_by);
    return;
  }
  if (arrives_s) return;
  reading.values.diagnostics().warn(
      place, "the path of {} misses a goal: it stays too far from it{}, or a wall or a shut door is between",
      in_quotes(player.id), std::ranges::any_of(player.goals.all, &Goal::is_a_task) ? " or not for its wait_s" : "");
}

/// Whether it warned.
bool warn_of_cut_round(const EnemySetup& enemy, const ScenarioReading::Patrol& patrol, const DoorState& doors,
                       double until_s, const ScenarioReading& reading) {
  const std::shared_ptr<World> world = reading.world(patrol.body);
  const Traveller who{false, patrol.body.speed_at(Pace::Patrol)};
  // A door that is shut for less than a round is part of the timing.
  if (!world || doors.shut.empty() || (until_s - doors.from_s) * who.speed_mps < enemy.round_m) return false;
  world->doors().shut_only(doors.shut);
  const std::vector<PatrolPoint>& points = enemy.post.patrol;
  std::optional<Ground> from = world->ground_at(enemy.post.at);
  for (size_t leg = 0; leg <= points.size() && from; ++leg) {
    const Vec3 point = points[leg % points.size()].at;
    const std::optional<Ground> to = world->ground_at(point);
    const bool is_cut = !to || world->reaches(who, *from, *to) == Answer::No;
    if (const std::optional<ShutDoor> shut = is_cut ? world->shut_door_on_way(who, *from, point) : std::nullopt) {
      const Door& door = reading.level()->geometry().doors[shut->door];
      reading.values.diagnostics().warn(
          patrol.place,
          "the round of {} is cut: the door {} stays shut{}{}, and no other way leads to {}; enemies open only a door "
          "with opened_by: enemies or all",
          in_quotes(enemy.id), in_quotes(door.id), door.open ? " once an event has shut it" : "",
          until_s < kInfinity ? fmt::format(" until at least {:.0f} s", std::floor(until_s)) : "",
          reading.describe(point));
      return true;
    }
    from = to;
  }
  return false;
}

/// The doors that are shut at the start, and that only this player's own goals can get it through.
std::vector<size_t> locked_doors(const Scenario& scenario, const PlayerSetup& player) {
  const std::vector<Door>& doors = scenario.level->geometry().doors;
  std::vector<size_t> locked = doors_at_start(doors).shut;
  const auto free = [&](const Action& action) { std::erase(locked, door_freed_by(action).value_or(doors.size())); };
  for (const ScriptedEvent& event : scenario.events) free(event.action);
  for (const PlayerSetup& other : scenario.players) {
    for (const Goal& goal : other.goals.all) {
      if (&other != &player) std::ranges::for_each(goal.then, free);
    }
  }
  std::erase_if(locked, [&](size_t door) {
    // It may slip in behind a guard, on its round.
    const auto passes = [&](const EnemySetup& enemy) {
      return contains(enemy.doors_on_round, door) || enemy.post.recorded;
    };
    return doors[door].opens_for_players() ||
           (doors[door].opens_for_enemies() && std::ranges::any_of(scenario.enemies, passes));
  });
  return locked;
}

void refuse_key_behind_its_door(size_t index, const ScenarioReading& reading) {
  const Scenario& scenario = reading.file.scenario;
  const PlayerSetup& player = scenario.players[index];
  if (player.is_recorded || std::ranges::none_of(player.goals.all, &Goal::has_actions)) return;
  const std::shared_ptr<World> world = reading.world(player.crouching_body());
  const std::optional<LockedOut> locked =
      world ? first_locked_out(RouteGraph(*world, player), locked_doors(scenario, player)) : std::nullopt;
  for (size_t goal = locked ? locked->goal : SIZE_MAX; goal < player.goals.all.size(); ++goal) {
    if (!contains(player.goals.all[goal].then, locked->door, door_freed_by)) continue;
    return reading.values.error(
        reading.file.player_specs[index]->all_goals()[locked->goal].node().place,
        "the goal at {} lies behind the door {}, which only {} opens; move the key before the door, or change the "
        "goals' order",
        reading.describe(player.goals.all[locked->goal].at),
        in_quotes(scenario.level->geometry().doors[locked->door].id),
        goal == locked->goal ? "this very goal" : "the later goal at " + reading.describe(player.goals.all[goal].at));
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
    refuse_key_behind_its_door(index, reading);
  }
  // To a guard, what only a player opens is shut.
  std::vector<size_t> players_own = doors_at_start(scenario.level->geometry().doors).shut;
  std::erase_if(players_own, [&](size_t door) {
    const auto opens_it = [&](const ScriptedEvent& event) {
      return std::holds_alternative<DoorEvent>(event.action) && door_freed_by(event.action) == door;
    };
    return scenario.level->geometry().doors[door].opens_for_enemies() || std::ranges::any_of(scenario.events, opens_it);
  });
  const auto last = static_cast<size_t>(&doors_at(doors, scenario.duration_s) - doors.data());
  for (const auto& [enemy, patrol] : reading.patrols) {
    for (size_t state = 0; state <= last; ++state) {
      const double until_s = state < last ? doors[state + 1].from_s : kInfinity;
      DoorState barring = doors[state];
      for (const size_t door : players_own) set_member(barring.shut, door, true);
      if (warn_of_cut_round(scenario.enemies[enemy], patrol, barring, until_s, reading)) break;
    }
  }
}

void warn_of_short_run(const Scenario& scenario, std::span<const Preset> presets, double end_s,
                       const SourceLocation& place, Diagnostics& diagnostics) {
  const double longest_s = longest_round_s(scenario, presets);
  for (const PlayerSetup& player : scenario.players) {
    const double left_s = end_s - player.start_s;
    if (player.goals.empty()) continue;
    if (player.way_s > 0 && left_s < player.way_s) {
      diagnostics.warn(place, "this leaves {} too little time: the way to its last goal takes about {:.0f} s",
                       in_quotes(player.id), std::ceil(player.way_s));
    } else if (player.style && left_s < 2 * longest_s) {
      diagnostics.warn(place,
                       "this leaves {} too little time to watch the longest round ({:.0f} s) twice, so a gap "
                       "in the patrols may come too late",
                       in_quotes(player.id), std::ceil(longest_s));
    }
  }
}

void warn_of_short_run(const ScenarioFile& file, std::span<const Preset> presets, Diagnostics& diagnostics) {
  if (file.valid)
    warn_of_short_run(file.scenario, presets, duration_of(file.scenario, presets), file.duration_place, diagnostics);
}

}  // namespace lastseen
