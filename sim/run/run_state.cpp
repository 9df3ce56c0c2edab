#include "run/run_state.h"

#include "player/path_follower.h"
#include "run/duration.h"
#include "run/run.h"
#include "run/undisturbed.h"

namespace lastseen {
namespace {

using PatrolsByTeam = std::map<int, std::shared_ptr<const Patrols>>;

std::unique_ptr<Controller> make_controller(RunState& run, Simulator& simulator, size_t index,
                                            PatrolsByTeam& recorded) {
  const Scenario& scenario = run.scenario;
  const PlayerSetup& player = scenario.players[index];
  if (!player.style) {
    return run.has_changing_level && player.can_be_held_up() ? std::make_unique<Controller>(*player.path)
                                                             : std::make_unique<Controller>(player.path);
  }
  std::shared_ptr<const Patrols>& patrols = recorded[player.team];
  if (player.style == Style::Ghost && !patrols) {
    patrols = std::make_shared<const Patrols>(record_patrols(simulator, scenario, run.presets, run.squad.seed,
                                                             player.team, duration_of(scenario, run.presets)));
  }
  World& world = *run.player_worlds.emplace_back(simulator.player_world(scenario.level, player));
  if (player.style == Style::Rush) return std::make_unique<PathFollower>(player, world, scenario.clock);
  // A stream of its own, apart from the enemies'.
  constexpr std::uint64_t kSkillStream = 2;
  // The scenarios of a suite share a seed, yet need different players. These tell them apart wherever the level lies.
  const Vec3 aim = player.goals.empty() ? scenario.enemies.front().post.at : player.goals.all.back().at;
  const auto decimetres = static_cast<std::uint64_t>(std::lround(10 * horizontal_distance(player.start(), aim)));
  const Random random{run.squad.seed, index, 0, kSkillStream, std::bit_cast<std::uint64_t>(player.start_s), decimetres};
  if (player.style == Style::Careful) return make_careful_player(player, world, scenario.clock, random);
  const auto record = [&](const PlayerPath& path) {
    return record_patrols_after(path, player, simulator, scenario, run.presets, run.squad.seed, patrols->horizon_s);
  };
  return make_ghost(player, world, patrols, random, record, [&](const PlayerPath& path) {
    Scenario alone = with_one_player(scenario, player, patrols->horizon_s);
    alone.players.front().path = std::make_shared<const PlayerPath>(path);
    return Run(simulator, alone, run.presets, run.squad.seed, Detail::Metrics).finish().fate() == Fate::Ghosted;
  });
}

}  // namespace

RunState::RunState(Simulator& simulator, const Scenario& to_play, std::span<const Preset> with, std::uint64_t seed,
                   Detail detail)
    : scenario(to_play),
      presets(with),
      squad{scenario.clock, Budgets(scenario.budgets), Journal(detail), seed, scenario.focus} {
  result.last_tick = scenario.clock.ticks(duration_of(scenario, presets));
  for (const Actor actor : scenario.late_actors()) result.history.note_presence(actor, 0, false);
  // The players come first, as a ghost plays the patrols in the worlds that the enemies then take and reset.
  PatrolsByTeam patrols;
  for (size_t index = 0; index < scenario.players.size(); ++index)
    players.add(make_controller(*this, simulator, index, patrols));
  for (const EnemySetup& setup : scenario.enemies) {
    const int index = enemies.size();
    const Preset& preset = presets[static_cast<size_t>(index)];
    World& world = *worlds.emplace_back(simulator.world(scenario.level, preset.body));
    world.take_cost();
    LevelQueries* known = &world;
    if (has_changing_level)
      known = &known_levels.emplace_back(*this, index, simulator.planning_world(scenario.level, preset.body), world);
    enemies.add(preset, setup.post, *known, setup.team, result.history.present(enemy_actor(index), 0));
    senses.emplace_back(index, preset, world, TeamFilter{&scenario.teams[static_cast<size_t>(setup.team)].notices});
  }
  has_begun = true;
}

std::optional<Noise> RunState::noise_of(Actor actor) {
  const Presence& presence = presence_of(actor);
  if (!presence.present) return std::nullopt;
  const bool by_enemy = actor.kind == Actor::Kind::Enemy;
  const Vec3 feet = by_enemy ? enemies.enemy(actor.index).body().feet() : players.sources().player(actor.index).feet;
  return Noise{.source = {actor.index, presence.lifetime}, .tick = now(), .at = feet, .by_enemy = by_enemy};
}

std::optional<Vec3> RunState::make_noise(Actor maker, double loudness, std::optional<Vec3> at) {
  std::optional<Noise> noise = noise_of(maker);
  if (!noise) return std::nullopt;
  noise->at = at.value_or(noise->at);
  noise->loudness = loudness;
  players.add_noise(*noise);
  return noise->at;
}

void RunState::set_player_present(int player, bool present) {
  players.set_present(player, present);
  for (int enemy = 0; enemy < enemies.size(); ++enemy) {
    Enemy& mind = enemies.wake(enemy);
    present ? mind.begin_lifetime_of(player) : mind.end_lifetime_of(player);
  }
}

void RunState::leave_for_good(int player) {
  set_player_present(player, false);
  const auto has_goals = [](const PlayerSetup& each) { return !each.goals.empty(); };
  if (result.arrivals.size() + result.catches.size() == scenario.players.size() &&
      std::ranges::all_of(scenario.players, has_goals))
    result.last_tick = std::min(result.last_tick, now() + 1);
}

}  // namespace lastseen
