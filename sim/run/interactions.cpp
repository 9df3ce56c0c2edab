#include "run/interactions.h"

namespace lastseen {
namespace {

/// After which a player tries again to get past a door or a mover.
constexpr double kNextTryS = 0.1;

}  // namespace

Interactions::Interactions(RunState& run) : run_(run) {
  for (int player = 0; player < std::ssize(run.scenario.players); ++player) {
    if (run.has_changing_level || run.scenario.players[static_cast<size_t>(player)].throws.count > 0)
      all_.push_back({player});
  }
}

void Interactions::update() {
  const Clock& clock = run_.scenario.clock;
  for (Progress& progress : all_) {
    if (!run_.players.is_active(progress.player)) continue;
    const PlayerPath& path = run_.result.history.path_of(progress.player);
    while (progress.next_throw < path.throws.size() && clock.ticks(path.throws[progress.next_throw].t) <= run_.now())
      perform(run_, ThrowEvent{player_actor(progress.player), path.throws[progress.next_throw++].at});
    if (clock.seconds(run_.now()) > path.waypoints.back().t) continue;
    if (run_.has_changing_level) clear_way(progress);
    run_.wake_at(run_.now() + 1);
  }
}

void Interactions::clear_way(Progress& progress) {
  const PlayerPath& path = run_.result.history.path_of(progress.player);
  const double t = run_.scenario.clock.seconds(run_.now());
  Vec3 from = path.at(t, progress.cursor).at;
  size_t last = progress.cursor;
  const Vec3 end = path.at(run_.scenario.clock.seconds(run_.now() + 1), last).at;
  for (size_t next = progress.cursor + 1; next <= last + 1; ++next) {
    const Vec3 to = next <= last ? path.waypoints[next].at : end;
    const bool walks = from != to && (next > last || !path.jumps(next - 1, next));
    if (const double wait_s = walks ? wait_before(from, to, progress) : 0; wait_s > 0)
      return run_.players.hold_up(progress.player, wait_s);
    from = to;
  }
}

double Interactions::wait_before(Vec3 from, Vec3 to, Progress& progress) {
  const Geometry& geometry = run_.scenario.level->geometry();
  const PlayerSetup& player = run_.scenario.players[static_cast<size_t>(progress.player)];
  ChangingLevel& level = run_.level;
  const bool can_be_held = player.can_be_held_up();
  for (const Mover& mover : geometry.movers) {
    if (!can_be_held || is_clear_of(mover.swept, from, to, player.body.radius_m)) continue;
    const Box taken = ground_taken_by(mover.box_at(level.movers_s()), player.body.radius_m);
    if (taken.contains(to) && !taken.contains(from)) return kNextTryS;
  }
  for (size_t door = 0; door < geometry.doors.size(); ++door) {
    if (!share_before_entering(geometry.doors[door], from, to)) continue;
    if (!level.is_shut(door)) {
      level.hold(door);
    } else if (std::ranges::binary_search(level.doors().openable, door)) {
      // A file's times are rounded.
      constexpr double kSlackS = 1e-3;
      const double left_s = geometry.doors[door].open_s - time_stood_at(geometry.doors[door], progress);
      if (can_be_held && left_s > kSlackS) return left_s;
      level.open(door, player_actor(progress.player));
      progress.opened_s = run_.scenario.clock.seconds(run_.now());
    } else if (can_be_held) {
      return kNextTryS;
    }
  }
  return 0;
}

double Interactions::time_stood_at(const Door& door, const Progress& progress) const {
  constexpr double kAtTheDoorM = 2;
  const Clock& clock = run_.scenario.clock;
  const std::vector<Waypoint>& points = run_.result.history.path_of(progress.player).waypoints;
  const double since_s = std::max(progress.opened_s, clock.seconds(run_.players.presence(progress.player).since));
  const double until_s = clock.seconds(run_.now() + 1);
  double stood_s = 0;
  auto next = std::ranges::upper_bound(points.begin(), points.end() - 1, until_s, {}, &Waypoint::t);
  for (; next != points.begin() && next->t > since_s; --next) {
    const Waypoint& point = *std::prev(next);
    if (horizontal_distance(door.box.nearest_to(point.at), point.at) > kAtTheDoorM) break;
    if (point.at == next->at) stood_s += std::min(next->t, until_s) - std::max(point.t, since_s);
  }
  return stood_s;
}

}  // namespace lastseen
