#include "run/goal_tracker.h"

namespace lastseen {

GoalTracker::GoalTracker(RunState& run) : run_(run) {
  for (size_t index = 0; index < run.scenario.players.size(); ++index) {
    const PlayerSetup& player = run.scenario.players[index];
    if (player.style || !player.goals.empty())
      progress_by_player_.emplace_back(static_cast<int>(index), GoalProgress(player.goals));
  }
}

void GoalTracker::update() {
  const Clock& clock = run_.scenario.clock;
  for (auto& [player, progress] : progress_by_player_) {
    const Presence& presence = run_.players.presence(player);
    if (!run_.players.is_active(player)) continue;
    const size_t reached_before = progress.reached();
    progress.follow(run_.result.history.path_of(player), clock.seconds(std::max(presence.since, run_.now() - 1)),
                    clock.seconds(run_.now()), *run_.scenario.level, run_.level.doors().shut);
    if (progress.reached() > reached_before) note_goals(player, reached_before, progress);
    if (!presence.present) continue;
    run_.players.steer(player, progress.reached(), *this);
    run_.wake_at(run_.now() + 1);
  }
}

void GoalTracker::note_goals(int player, size_t reached_before, const GoalProgress& progress) {
  const Actor actor = player_actor(player);
  const PlayerSetup& setup = run_.scenario.players[static_cast<size_t>(player)];
  for (size_t index = reached_before; index < progress.reached(); ++index) {
    const Goal& goal = setup.goals.all[index];
    index + 1 < setup.goals.all.size() ? run_.note(actor, event::ReachedGoal{goal.at})
                                       : run_.squad.journal.decision(run_.now(), actor, event::Arrived{goal.at});
    for (const Action& action : goal.then) perform(run_, action);
    if (goal.is_a_task()) run_.players.wake_controller(player);
  }
  if (!progress.arrived() || setup.is_imperceptible) return;
  run_.result.arrivals.push_back({player, run_.now()});
  run_.players.trace_pose(player, true);
  run_.leave_for_good(player);
}

std::vector<EnemyObservation> GoalTracker::enemies_seen(const PlayerSetup& player, std::span<const Vec3> eyes,
                                                        World& world) {
  constexpr double kPlayerSightM = 50;
  std::vector<EnemyObservation> seen;
  for (int enemy = 0; enemy < run_.enemies.size(); ++enemy) {
    const EnemySetup& setup = run_.scenario.enemies[static_cast<size_t>(enemy)];
    const Body& body = run_.enemies.enemy(enemy).body();
    if (!run_.enemies.presence(enemy).present || distance(body.feet(), eyes.front()) > kPlayerSightM ||
        !run_.scenario.teams[static_cast<size_t>(setup.team)].notices[static_cast<size_t>(player.team)]) {
      continue;
    }
    const Sensor sensor = run_.enemies.with_effects(enemy).sensor();
    const auto sees_it = [&](Vec3 eye) { return world.clear(eye, sensor.eye, Blocks::Sight); };
    if (std::ranges::any_of(eyes, sees_it) ||
        (!setup.post.camera && world.clear(eyes.front(), lerp(sensor.feet, sensor.eye, 0.4), Blocks::Sight))) {
      seen.push_back({enemy, sensor, &run_.presets[static_cast<size_t>(enemy)], setup.post.camera,
                      body.walking() || body.carried()});
    }
  }
  return seen;
}

}  // namespace lastseen
