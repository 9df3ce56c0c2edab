#include "run/players.h"

namespace lastseen {

Players::Players(const Scenario& scenario, std::span<const Preset> presets, Squad& squad, const Lighting& lighting,
                 History& history)
    : scenario_(scenario), squad_(squad), lighting_(lighting), history_(history) {
  constexpr double kCellsInSightRange = 4;
  double reach_m = 0;
  for (const Preset& preset : presets) {
    reach_m += SightShape(preset.perception).reach_m();
    footsteps_are_heard_ = footsteps_are_heard_ || preset.perception.footstep_loudness > 0;
  }
  cell_m_ = reach_m / static_cast<double>(presets.size()) / kCellsInSightRange;
  sources_.players.resize(scenario.players.size());
}

void Players::add(std::unique_ptr<Controller> controller) {
  const auto index = static_cast<int>(all_.size());
  history_.add_player(controller->path());
  // Nobody knows when it will come.
  if (scenario_.players[all_.size()].is_held_back) controller->halt(0);
  note_new_plan(all_.emplace_back(Player{index, {history_.present(player_actor(index), 0)}, std::move(controller)}));
}

const Sources& Players::sources() {
  if (placed_ == squad_.now) return sources_;
  placed_ = squad_.now;
  const double t = scenario_.clock.seconds(squad_.now);
  entries_.clear();
  sources_.most_visibility = 1;
  sources_.longest_step_m = 0;
  for (Player& player : all_) {
    const PlayerSetup& setup = scenario_.players[static_cast<size_t>(player.index)];
    const Waypoint here = player.controller->path()->at(t, player.cursor);
    const Lifetime who{player.index, player.presence.lifetime};
    const double visibility = scenario_.level->geometry().exposure_at(here.at, lighting_).visibility;
    PlayerState& state = sources_.players[static_cast<size_t>(player.index)];
    state = {
        who,        player.presence.present, here.at,    here.stance,
        setup.team, setup.noticeability,     visibility, setup.goals.empty() ? 0 : setup.body.radius_m + setup.wider_m};
    state.speed_mps = player.controller->path()->speed_mps(t, player.cursor);
    sources_.widest_radius_m = std::max(sources_.widest_radius_m, state.radius_m);
    sources_.most_visibility = std::max(sources_.most_visibility, visibility);
    if (keeps_steps_) note_step(player, state);
    if (player.presence.present && !setup.is_imperceptible) entries_.push_back({player.index, here.at});
  }
  sources_.grid.rebuild(entries_, cell_m_);
  return sources_;
}

void Players::note_step(Player& player, PlayerState& state) {
  const PlayerPath& path = *player.controller->path();
  state.feet_before = path.at(scenario_.clock.seconds(squad_.now - 1), player.earlier_cursor).at;
  if (!player.presence.lived_since(squad_.now - 1) || path.jumps(player.earlier_cursor, player.cursor))
    state.feet_before = state.feet;
  sources_.longest_step_m = std::max(sources_.longest_step_m, distance(state.feet_before, state.feet));
}

void Players::set_present(int index, bool present) {
  Player& player = all_[static_cast<size_t>(index)];
  history_.note_presence(player_actor(index), squad_.now, present);
  if (!present) player.controller->halt(squad_.now);
  player.presence.change(present, squad_.now);
  player.next_steer = 0;
  player.tracer = {};
  player.stepped_s = scenario_.clock.seconds(squad_.now);
  note_new_plan(player);
}

void Players::steer(int index, size_t goals_reached, PlayerSenses& senses) {
  Player& player = all_[static_cast<size_t>(index)];
  if (squad_.now < player.next_steer) return;
  player.next_steer = player.controller->steer(squad_.now, goals_reached, senses);
  note_new_plan(player);
}

bool Players::is_active(int index) const {
  const Player& player = all_[static_cast<size_t>(index)];
  return player.presence.present &&
         (!scenario_.players[static_cast<size_t>(index)].is_imperceptible ||
          squad_.now <= scenario_.clock.ticks(player.controller->path()->waypoints.back().t) + 1);
}

void Players::hold_up(int index, double seconds) {
  Player& player = all_[static_cast<size_t>(index)];
  player.controller->hold_up(scenario_.clock.seconds(squad_.now), seconds, player.cursor);
  note_new_plan(player);
}

void Players::note_new_plan(Player& player) {
  placed_.reset();
  if (footsteps_are_heard_ && !scenario_.players[static_cast<size_t>(player.index)].is_imperceptible)
    plan_footstep(player);
}

void Players::plan_footstep(Player& player) {
  const double moved_s = player.has_stepped ? 0 : scenario_.players[static_cast<size_t>(player.index)].footstep_phase_s;
  player.footstep = player.presence.present
                        ? next_footstep(*player.controller->path(), player.stepped_s, player.footstep_cursor, moved_s)
                        : std::nullopt;
  if (player.footstep) next_footstep_tick_ = std::min(next_footstep_tick_, scenario_.clock.ticks(player.footstep->t));
}

void Players::make_footsteps() {
  Tick next = kNever;
  for (Player& player : all_) {
    while (player.footstep && scenario_.clock.ticks(player.footstep->t) <= squad_.now) {
      const Footstep step = *player.footstep;
      const double by_floor = scenario_.level->geometry().exposure_at(step.at, lighting_).noise;
      add_noise({{player.index, player.presence.lifetime},
                 squad_.now,
                 step.at,
                 step.loudness * by_floor,
                 true,
                 false,
                 step.low_share});
      player.stepped_s = step.t;
      player.has_stepped = true;
      plan_footstep(player);
    }
    if (player.footstep) next = std::min(next, scenario_.clock.ticks(player.footstep->t));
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

void Players::trace_pose(int index, bool last_tick) {
  Player& player = all_[static_cast<size_t>(index)];
  if (!squad_.journal.tracing() || !player.presence.present) return;
  const PlayerState& state = sources().player(index);
  size_t cursor = player.cursor;
  const Vec3 next = player.controller->path()->at(scenario_.clock.seconds(squad_.now + 1), cursor).at;
  if (horizontal_distance(next, state.feet) > kRounding) player.yaw_deg = yaw_of(next - state.feet);
  const std::string_view stance = kStanceNames[static_cast<size_t>(state.stance)];
  player.tracer.trace(squad_, player_actor(index), {state.feet, player.yaw_deg, stance}, {next, player.yaw_deg, stance},
                      last_tick);
}

}  // namespace lastseen
