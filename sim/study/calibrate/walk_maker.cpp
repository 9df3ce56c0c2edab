#include "study/calibrate/walk_maker.h"

#include <fmt/format.h>

#include "core/rounding.h"

namespace lastseen {

PlayerSetup walker_of(const Scenario& scenario) {
  std::vector<PlayerSetup> players = scenario.players;
  prefer(players, [](const PlayerSetup& each) { return !each.goals.empty(); });
  PlayerSetup player = players.empty() ? PlayerSetup{"player"} : players.front();
  if (players.empty()) player.team = static_cast<int>(index_of(scenario.teams, "players", &Team::name).value_or(0));
  player.goals = {};
  player.style.reset();
  return player;
}

WalkMaker::WalkMaker(const Scenario& scenario, std::span<const RecordedWalk> routines, Simulator& simulator,
                     std::uint64_t seed)
    : scenario_(scenario),
      routines_(routines),
      player_(walker_of(scenario)),
      world_(simulator.world(scenario.level, player_.body)),
      random_{seed} {
  if (!player_.path->waypoints.empty()) home_ = world_->ground_at(player_.start());
}

std::optional<Probe> WalkMaker::probe(size_t enemy, double reach_m) {
  const double kind = random_.unit();
  const double lateness = random_.unit();
  return draw(enemy, {4 + 50 * lateness * lateness, reach_m, kind < 0.5, kind > 0.88});
}

std::optional<Probe> WalkMaker::draw(size_t enemy, const Wish& wish) {
  constexpr int kTries = 400;
  world_->doors().reset();
  for (int attempt = 0; attempt < kTries; ++attempt) {
    // An enemy who faces a wall at first is tried later on.
    Wish wider = wish;
    wider.latest_s += std::floor(attempt / 8.0);
    std::optional<GameWalk> walk = try_to_draw(enemy, wider);
    if (!walk) continue;
    walk->name = fmt::format("walk-{}", ++drawn_);
    return Probe{enemy, std::move(*walk)};
  }
  return std::nullopt;
}

std::optional<Ground> WalkMaker::ground_near(Vec3 point, double vertical_m) {
  const std::optional<Ground> ground = world_->project(point, vertical_m);
  return ground && (!home_ || world_->island_of(*ground) == world_->island_of(*home_)) ? ground : std::nullopt;
}

bool WalkMaker::has_line_of_sight(size_t enemy, const Waypoint& player) {
  const double eye_m = scenario_.enemies[enemy].post.camera ? 0 : BodySettings{}.eye_height_m;
  return world_->clear(raised(routines_[enemy].at(player.t).at, eye_m), raised(player.at, 1.7), Blocks::Sight);
}

/// The game's physics would push them apart.
bool WalkMaker::is_beside_a_guard(const Waypoint& player) const {
  constexpr double kNearestM = 1.2;
  return std::ranges::any_of(routines_, [&](const RecordedWalk& routine) {
    return !routine.poses.empty() && distance(routine.at(player.t).at, player.at) < kNearestM;
  });
}

std::optional<GameWalk> WalkMaker::try_to_draw(size_t enemy, const Wish& wish) {
  constexpr double kLongestS = 10;
  constexpr double kHighestMountM = 10;
  const double start_s = round_to_parts(random_.between(1, wish.latest_s), 20);
  const Stance stance = random_.unit() < 0.3 && !wish.passes_behind ? Stance::Crouch : Stance::Stand;
  const double fastest_mps = stance == Stance::Crouch ? player_.crouch_mps : player_.run_mps;
  const bool stands = !wish.approaches && !wish.passes_behind && random_.unit() < 0.4;
  const double speed_mps = fastest_mps * std::min(1.0, random_.between(stance == Stance::Crouch ? 0.6 : 0.2, 1.25));
  // It passes this spot a few seconds on.
  const double lead_s = wish.approaches ? random_.between(2, 4) : stands ? 0.3 : random_.between(0.5, 2);
  const RecordedWalk::Pose pose = routines_[enemy].at(start_s + lead_s);
  const double first_draw = random_.unit();
  const double aside_deg = wish.passes_behind ? 100 + 160 * first_draw : (first_draw - random_.unit()) * 110;
  const double share = random_.unit();
  const double away_m = 1.5 + (wish.passes_behind ? 12 * share * share : wish.reach_m * share);
  const Vec3 spot = pose.at + direction_of(pose.yaw_deg + aside_deg) * away_m;
  const std::optional<Ground> middle = ground_near(spot, scenario_.enemies[enemy].post.camera ? kHighestMountM : 4);
  if (!middle) return std::nullopt;
  const Vec3 way = direction_of(random_.between(0, 360)) * (stands ? 0 : speed_mps);
  const std::optional<Ground> from = ground_near(middle->at - way * lead_s, 2);
  if (!from) return std::nullopt;

  GameWalk walk{.path = {{{start_s, from->at, stance}}}};
  Ground here = *from;
  for (const Ground& next : {*middle, ground_near(middle->at + way * 2, 2).value_or(*middle)}) {
    Route route;
    if (world_->walk(here, next, route) != Answer::Yes) return std::nullopt;
    if (route.length_m > kRounding) walk.path.walk(*world_, route, speed_mps, player_.body);
    here = next;
  }
  walk.duration_s = round_to_parts(std::min(start_s + kLongestS, walk.path.waypoints.back().t + (stands ? 6 : 3)), 20);
  bool shows = wish.passes_behind;
  for (int step = 0; start_s + 0.1 * step < walk.duration_s; ++step) {
    const Waypoint at = walk.path.at(start_s + 0.1 * step);
    if (is_beside_a_guard(at)) walk.duration_s = round_to_parts(at.t - 0.2, 20);
    shows = shows || has_line_of_sight(enemy, at);
  }
  const RecordedWalk::Pose first = routines_[enemy].at(start_s);
  const bool starts_in_view = has_line_of_sight(enemy, walk.path.waypoints.front()) &&
                              distance(first.at, from->at) < 20 &&
                              dot(from->at - first.at, direction_of(first.yaw_deg)) > 0;
  if (!shows || walk.duration_s < start_s + 1.5 || (wish.approaches && starts_in_view)) return std::nullopt;
  walk.path.end_at(walk.duration_s);
  return walk;
}

}  // namespace lastseen
