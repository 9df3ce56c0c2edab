#include "run/players.h"

namespace lastseen {

Players::Players(const Scenario& scenario, Squad& squad, const History& history, double cell_m)
    : scenario_(scenario), squad_(squad), history_(history), cell_m_(cell_m), seats_(scenario.players.size()) {
  sources_.players.resize(seats_.size());
}

const Sources& Players::sources() {
  if (placed_ == squad_.now) return sources_;
  placed_ = squad_.now;
  const double t = scenario_.clock.seconds(squad_.now);
  entries_.clear();
  sources_.most_visibility = 1;
  sources_.longest_step_m = 0;
  for (size_t index = 0; index < seats_.size(); ++index) {
    Seat& seat = seats_[index];
    const PlayerSetup& setup = scenario_.players[index];
    const Waypoint here = history_.path_of(static_cast<int>(index)).at(t, seat.cursor);
    const Lifetime who{static_cast<int>(index), seat.presence.lifetime};
    const double visibility = scenario_.level->geometry().exposure_at(here.at).visibility;
    sources_.players[index] = {who,        seat.presence.present, here.at,   here.stance,
                               setup.team, setup.noticeability,   visibility};
    sources_.most_visibility = std::max(sources_.most_visibility, visibility);
    if (keeps_steps_) note_step(index);
    if (seat.presence.present) entries_.push_back({who.index, here.at});
  }
  sources_.grid.rebuild(entries_, cell_m_);
  return sources_;
}

Vec3 Players::feet_a_tick_ago(size_t player) {
  const PlayerPath& path = history_.path_of(static_cast<int>(player));
  return path.at(scenario_.clock.seconds(squad_.now - 1), seats_[player].earlier_cursor).at;
}

void Players::note_step(size_t player) {
  PlayerState& state = sources_.players[player];
  const Seat& seat = seats_[player];
  state.feet_before = feet_a_tick_ago(player);
  if (!seat.presence.lived_since(squad_.now - 1) ||
      history_.path_of(state.who.index).jumps(seat.earlier_cursor, seat.cursor)) {
    state.feet_before = state.feet;
  }
  sources_.longest_step_m = std::max(sources_.longest_step_m, distance(state.feet_before, state.feet));
}

void Players::set_presence(int player, const Presence& presence) {
  Seat& seat = seats_[static_cast<size_t>(player)];
  seat.presence = presence;
  seat.tracer = {};
  if (!feet_.empty()) feet_[static_cast<size_t>(player)].since_s = scenario_.clock.seconds(squad_.now);
  note_new_plan(player);
}

void Players::note_new_plan(int player) {
  placed_.reset();
  if (!feet_.empty()) plan_footstep(static_cast<size_t>(player));
}

void Players::keep_footsteps() {
  feet_.resize(seats_.size());
  for (size_t player = 0; player < feet_.size(); ++player) plan_footstep(player);
}

void Players::plan_footstep(size_t player) {
  Feet& feet = feet_[player];
  const std::optional<Footstep> next =
      seats_[player].presence.present
          ? next_footstep(history_.path_of(static_cast<int>(player)), feet.since_s, feet.cursor)
          : std::nullopt;
  feet.next = next.value_or(Footstep{});
  feet.due = next ? scenario_.clock.ticks(next->t) : kNever;
  next_footstep_tick_ = std::min(next_footstep_tick_, feet.due);
}

void Players::make_footsteps() {
  Tick next = kNever;
  for (size_t player = 0; player < feet_.size(); ++player) {
    Feet& feet = feet_[player];
    while (feet.due <= squad_.now) {
      const double by_floor = scenario_.level->geometry().exposure_at(feet.next.at).noise;
      const Lifetime who{static_cast<int>(player), seats_[player].presence.lifetime};
      add_noise({who, squad_.now, feet.next.at, feet.next.loudness * by_floor, true});
      feet.since_s = feet.next.t;
      plan_footstep(player);
    }
    next = std::min(next, feet.due);
  }
  next_footstep_tick_ = next;
}

void Players::drop_noises(size_t count) {
  std::vector<Noise>& noises = sources_.noises;
  noises.erase(noises.begin(), noises.begin() + static_cast<std::ptrdiff_t>(count - sources_.noises_dropped));
  sources_.noises_dropped = count;
}

bool Players::hit_by(const Shot& shot, World& world) {
  constexpr double kPlayerRadiusM = 0.3;
  if (!sources().lives(shot.target)) return false;
  const PlayerState& player = sources_.player(shot.target.index);
  // The shot flies on past its aim point. Seen from above, this is where it comes nearest to the player.
  const Vec3 flight = shot.aim - shot.muzzle;
  const double level_square = dot(horizontal(flight), horizontal(flight));
  const double along = level_square > kRounding ? dot(horizontal(player.feet - shot.muzzle), flight) / level_square : 1;
  const Vec3 nearest = shot.muzzle + flight * std::max(0.0, along);
  const double height_m = nearest.y - player.feet.y;
  return horizontal_distance(nearest, player.feet) <= kPlayerRadiusM + kRounding && height_m >= -kRounding &&
         height_m <= height_of(player.stance) + kRounding &&
         !world.first_hit(shot.muzzle, nearest, Blocks::AlertedSight);
}

void Players::trace_poses(bool last_tick) {
  for (int player = 0; player < std::ssize(seats_); ++player) trace_pose(player, last_tick);
}

void Players::trace_pose(int player, bool last_tick) {
  const PlayerState& state = sources().player(player);
  if (!state.present) return;
  const Clock& clock = scenario_.clock;
  Seat& seat = seats_[static_cast<size_t>(player)];
  size_t cursor = seat.cursor;
  const Vec3 next = history_.path_of(player).at(clock.seconds(squad_.now + 1), cursor).at;
  if (horizontal_distance(next, state.feet) > kRounding) seat.yaw_deg = yaw_of(next - state.feet);
  const std::string_view stance = kStanceNames[static_cast<size_t>(state.stance)];
  seat.tracer.trace(squad_.journal, clock, squad_.now, player_actor(player), {state.feet, seat.yaw_deg, stance},
                    {next, seat.yaw_deg, stance}, last_tick);
}

}  // namespace lastseen
