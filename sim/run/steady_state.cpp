#include "run/steady_state.h"

namespace lastseen {

SteadyState::SteadyState(RunState& run) : run_(run), samples_(run.scenario.enemies.size()) {
  const Clock& clock = run.scenario.clock;
  for (const PlayerSetup& player : run.scenario.players) {
    if (!player.style)
      note_change(clock.ticks(std::min(player.path->waypoints.back().t, clock.seconds(run.result.last_tick))));
  }
}

void SteadyState::note_sample(int enemy, const Sensor& sensor) {
  if (run_.now() < quiet_from_) return;
  LatestSample& latest = samples_[static_cast<size_t>(enemy)];
  latest = {sensor, run_.now(), latest.sensor == sensor ? latest.tick : -1};
  worth_a_look_ = worth_a_look_ || latest.same_as_on >= quiet_from_;
}

void SteadyState::skip_samples_if_reached() {
  if (run_.next_wake < kNever) note_change(run_.next_wake);
  if (!std::exchange(worth_a_look_, false)) return;
  SquadStepper& enemies = run_.enemies;
  for (int index = 0; index < enemies.size(); ++index) {
    if (!enemies.presence(index).present) continue;
    const LatestSample& latest = samples_[static_cast<size_t>(index)];
    if (latest.same_as_on < quiet_from_ || !enemies.at_rest(index) || enemies.enemy(index).sensor() != latest.sensor)
      return;
  }
  for (int index = 0; index < enemies.size(); ++index) {
    if (enemies.presence(index).present) enemies.wake(index).skip_samples_until(run_.result.last_tick);
  }
  quiet_from_ = kNever;
}

}  // namespace lastseen
