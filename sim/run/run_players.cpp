#include <algorithm>

#include "run/duration.h"
#include "run/run.h"
#include "run/undisturbed.h"

namespace lastseen {

std::vector<std::unique_ptr<Mover>> Run::make_movers(Simulator& simulator, std::uint64_t seed) {
  // A stream of its own, apart from the enemies'.
  constexpr std::uint64_t kSkillStream = 2;
  std::vector<std::unique_ptr<Mover>> movers;
  std::map<int, std::shared_ptr<const Patrols>> patrols_by_team;
  for (const PlayerSetup& player : scenario_.players) {
    if (!player.style) {
      movers.push_back(std::make_unique<Mover>(player.path));
      continue;
    }
    if (player.style == Style::Ghost && !patrols_by_team.contains(player.team)) {
      patrols_by_team.emplace(
          player.team, std::make_shared<const Patrols>(record_patrols(simulator, scenario_, presets_, seed, player.team,
                                                                      duration_of(scenario_, presets_))));
    }
    World& world = *player_worlds_.emplace_back(simulator.player_world(scenario_.level, player));
    const Random random{seed,
                        movers.size(),
                        0,
                        kSkillStream,
                        std::bit_cast<std::uint64_t>(player.start_s),
                        std::bit_cast<std::uint64_t>(player.start().x),
                        std::bit_cast<std::uint64_t>(player.start().z)};
    movers.push_back(player.style == Style::Rush ? make_rusher(player, world, scenario_.clock)
                     : player.style == Style::Careful
                         ? make_careful_player(player, world, scenario_.clock, random)
                         : make_ghost(player, world, patrols_by_team.at(player.team), random));
  }
  return movers;
}

Tick Run::move_players() {
  const Clock& clock = scenario_.clock;
  Tick next = kNever;
  for (Seeker& seeker : seekers_) {
    const Presence& presence = players_.presence(seeker.player);
    if (!presence.present) continue;
    Mover& mover = *movers_[static_cast<size_t>(seeker.player)];
    seeker.progress.follow(*mover.path(), clock.seconds(std::max(presence.since, squad_.now - 1)),
                           clock.seconds(squad_.now), *scenario_.level, worlds_.front()->doors().shut());
    if (seeker.progress.reached() > seeker.goals_noted) note_goals(seeker);
    if (!presence.present) continue;
    if (squad_.now >= seeker.next_steer || presence.since == squad_.now) {
      seeker.next_steer = mover.steer(squad_.now, seeker.progress.reached(), *this);
      players_.note_new_plan(seeker.player);
    }
    const bool has_goals = !scenario_.players[static_cast<size_t>(seeker.player)].goals.empty();
    next = std::min(next, has_goals ? squad_.now + 1 : seeker.next_steer);
  }
  return next;
}

void Run::note_goals(Seeker& seeker) {
  const Actor actor = player_actor(seeker.player);
  const std::vector<Vec3>& goals = scenario_.players[static_cast<size_t>(seeker.player)].goals.points;
  for (; seeker.goals_noted < seeker.progress.reached(); ++seeker.goals_noted) {
    const Vec3 goal = goals[seeker.goals_noted];
    seeker.goals_noted + 1 < goals.size() ? note(actor, event::ReachedGoal{goal})
                                          : squad_.journal.decision(squad_.now, actor, event::Arrived{goal});
  }
  if (!seeker.progress.arrived()) return;
  arrivals_.push_back({seeker.player, squad_.now});
  if (squad_.journal.tracing()) players_.trace_pose(seeker.player, true);
  leave_for_good(seeker.player);
}

void Run::leave_for_good(int player) {
  set_player_present(player, false);
  enemies_.wake_all();
  const auto has_goals = [](const PlayerSetup& each) { return !each.goals.empty(); };
  if (arrivals_.size() + catches_.size() == scenario_.players.size() &&
      std::ranges::all_of(scenario_.players, has_goals))
    last_tick_ = std::min(last_tick_, squad_.now + 1);
}

void Run::judge_fates(RunResult& result) const {
  for (const PlayerSetup& player : scenario_.players) {
    result.fates.push_back(player.goals.empty() ? std::nullopt : std::optional(Fate::Stranded));
    result.players_with_goals += player.goals.empty() ? 0 : 1;
  }
  for (const CaughtPlayer& caught : result.catches) result.fates[static_cast<size_t>(caught.player)] = Fate::Caught;
  for (const Arrival& arrival : result.arrivals) {
    const auto player = static_cast<size_t>(arrival.player);
    result.fates[player] = result.player_outcomes[player] == Outcome::Unnoticed ? Fate::Ghosted : Fate::Arrived;
  }
}

std::vector<EnemyObservation> Run::enemies_seen(const PlayerSetup& player, std::span<const Vec3> eyes, World& world) {
  constexpr double kPlayerSightM = 50;
  std::vector<EnemyObservation> seen;
  for (int enemy = 0; enemy < enemies_.size(); ++enemy) {
    const EnemySetup& setup = scenario_.enemies[static_cast<size_t>(enemy)];
    const Body& body = enemies_.enemy(enemy).body();
    if (!enemies_.presence(enemy).present || distance(body.feet(), eyes.front()) > kPlayerSightM ||
        !scenario_.teams[static_cast<size_t>(setup.team)].notices[static_cast<size_t>(player.team)]) {
      continue;
    }
    enemies_.enemy(enemy).update_effects();
    const Sensor sensor = body.sensor();
    const auto sees_it = [&](Vec3 eye) { return world.clear(eye, sensor.eye, Blocks::Sight); };
    if (std::ranges::any_of(eyes, sees_it) ||
        (!setup.post.camera && world.clear(eyes.front(), lerp(sensor.feet, sensor.eye, 0.4), Blocks::Sight))) {
      seen.push_back(
          {enemy, sensor, &presets_[static_cast<size_t>(enemy)], setup.post.camera, body.walking() || body.carried()});
    }
  }
  return seen;
}

}  // namespace lastseen
