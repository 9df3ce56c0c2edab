#include "study/explain/hide_map.h"

#include "run/duration.h"
#include "study/suite/play_run.h"

namespace lastseen {
namespace {

/// For a player who was slower than this when last seen.
constexpr double kRunningMps = 5;
constexpr double kLeastCellM = 0.5;
constexpr double kMostCellsInReach = 24;
constexpr double kStoreyStepM = 2.5;
/// A spot whose route is longer than this many reaches is not near.
constexpr double kLongestRouteReaches = 2;

std::vector<Vec3> find_spots(World& world, Vec3 centre, double reach_m, double cell_m) {
  std::vector<Vec3> spots;
  const int cells = static_cast<int>(reach_m / cell_m);
  for (int row = -cells; row <= cells; ++row) {
    for (int column = -cells; column <= cells; ++column) {
      const Vec3 cell = centre + Vec3{column * cell_m, 0, row * cell_m};
      if (distance(cell, centre) > reach_m) continue;
      const auto first = std::ssize(spots);
      for (int storey = -2; storey <= 2; ++storey) {
        const std::optional<Ground> ground = world.project(raised(cell, storey * kStoreyStepM), kStoreyStepM / 2);
        if (!ground || horizontal_distance(ground->at, cell) > cell_m / 4) continue;
        const auto same_floor = [&](Vec3 spot) { return std::abs(spot.y - ground->at.y) < 1; };
        if (std::none_of(spots.begin() + first, spots.end(), same_floor)) spots.push_back(ground->at);
      }
    }
  }
  return spots;
}

/// Whether it is the player's own doing, which one who hides would leave out.
bool is_deed_of(const Action& action, int player) {
  if (player_in(action) != player) return false;
  // A noise that is somewhere else, such as a thrown stone, gives nothing away.
  if (const auto* noise = std::get_if<NoiseEvent>(&action)) return !noise->at;
  return std::holds_alternative<PresenceEvent>(action) || std::holds_alternative<ShotEvent>(action);
}

/// The scenario in which the map's player runs to `spot` and waits; unset if no short route leads there.
std::optional<ScenarioFile> hiding_scenario(const RunSpec& run, const History& history, const HideMap& map, Vec3 spot,
                                            double longest_route_m, World& world) {
  history.restore(world, run.file->scenario.clock.ticks(map.start_s));
  for (size_t door = 0; door < world.level().geometry().doors.size(); ++door) {
    if (world.level().geometry().doors[door].opens_for_players()) world.doors().set(door, true);
  }
  const std::optional<Ground> from = world.ground_at(map.start);
  const std::optional<Ground> to = world.ground_at(spot);
  Route route;
  if (!from || !to || world.route_for({true, map.speed_mps}, *from, *to, route) != Answer::Yes ||
      route.length_m > longest_route_m) {
    return std::nullopt;
  }
  route.start_from(map.start);

  ScenarioFile file{.path = run.file->path, .scenario = run.file->scenario};
  Scenario& scenario = file.scenario;
  PlayerPath path = history.path_of(map.player);
  const Waypoint start = path.at(map.start_s);
  std::erase_if(path.waypoints, [&](const Waypoint& waypoint) { return waypoint.t > map.start_s; });
  std::erase_if(path.throws, [&](const Throw& each) { return each.t > map.start_s; });
  path.waypoints.insert(path.waypoints.end(), {start, {start.t + 2 * kRounding, start.at, map.stance}});
  path.walk(world, route, map.speed_mps, scenario.players[static_cast<size_t>(map.player)].body);
  std::erase_if(scenario.events, [&](const ScriptedEvent& event) {
    return event.t > map.start_s && is_deed_of(event.action, map.player);
  });
  scenario.duration_s = duration_of(scenario, run.presets);
  // The player may be seen until they arrive, and the search that follows must have time to end.
  for (const Preset& preset : run.presets) {
    const double search_s = std::min(preset.search.max_time_s, preset.perception.retention_s);
    scenario.duration_s = std::max(scenario.duration_s, path.waypoints.back().t + search_s + 1);
  }
  PlayerSetup& player = scenario.players[static_cast<size_t>(map.player)];
  player.path = std::make_shared<const PlayerPath>(std::move(path));
  player.style.reset();
  // What its goals had done to the level by then still holds, but it never arrives.
  while (!player.goals.empty() && player.goals.all.back().then.empty()) player.goals.all.pop_back();
  if (!player.goals.empty()) player.goals.all.push_back({spot, kInfinity});
  return file;
}

}  // namespace

size_t HideMap::safe_count() const {
  return static_cast<size_t>(
      std::ranges::count_if(spots, [](const HideSpot& spot) { return spot.outcome >= Outcome::Escaped; }));
}

double hide_map_reach_m(std::span<const RunSpec> runs) {
  double reach_m = 10;
  for (const RunSpec& run : runs) {
    for (const Preset& preset : run.presets) {
      const SearchSettings& search = preset.search;
      reach_m = std::max(reach_m, search.traits().keeps_belief ? search.belief_reach_m : 1.5 * search.radius_m);
    }
  }
  return reach_m;
}

std::optional<HideMap> make_hide_map(const RunSpec& run, std::uint64_t seed, const RunResult& result, double reach_m,
                                     Simulator& simulator, Workers& workers) {
  const SearchRecord* first = nullptr;
  for (const Encounter& encounter : result.encounters) {
    for (const SearchRecord& search : encounter.searches) {
      if (search.origin.cause == SearchCause::Sight && (first == nullptr || search.start < first->start))
        first = &search;
    }
  }
  if (first == nullptr) return std::nullopt;

  const SearchOrigin& origin = first->origin;
  HideMap map{origin.target.index, origin.anchor, result.clock.seconds(origin.last_sight),
              std::max(kRunningMps, length(origin.velocity.value_or(Vec3{}))),
              std::max(kLeastCellM, reach_m / kMostCellsInReach)};
  map.stance = result.history.player_at(map.player, first->start).stance;
  const std::shared_ptr<const Level>& level = run.file->scenario.level;
  const BodySettings& body = run.file->scenario.players[static_cast<size_t>(map.player)].body;
  const std::vector<Vec3> spots = find_spots(*simulator.world(level, body), map.start, reach_m, map.cell_m);
  workers.map_in_order(
      spots.size(), spots.size(),
      [&](Simulator& worker, size_t index) -> std::optional<Outcome> {
        const std::optional<ScenarioFile> hiding = hiding_scenario(
            run, result.history, map, spots[index], kLongestRouteReaches * reach_m, *worker.world(level, body));
        if (!hiding) return std::nullopt;
        return play_run(worker, *hiding, run.presets, seed, Detail::Metrics)
            .player_outcomes[static_cast<size_t>(map.player)];
      },
      [&](size_t index, std::optional<Outcome> outcome) {
        if (outcome) map.spots.push_back({spots[index], *outcome});
      });
  return map;
}

}  // namespace lastseen
