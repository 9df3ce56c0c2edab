#include "run/lull.h"

namespace lastseen {
namespace {

/// The second may see more than the first, as a player who was seen is tracked. The third is like the second.
constexpr int kSamplesToSettle = 2;

}  // namespace

Lull::Lull(const Scenario& scenario) : views_(scenario.enemies.size()) {
  double over_s = scenario.events.empty() ? 0 : scenario.events.back().t;
  for (const PlayerSetup& player : scenario.players) over_s = std::max(over_s, player.path->waypoints.back().t);
  // The last footstep may fall on the tick after the last move.
  script_over_ = over_s < scenario.duration_s ? scenario.clock.ticks(over_s) + 2 : kNever;
}

void Lull::note_view(int enemy, const Sensor& sensor) {
  View& view = views_[static_cast<size_t>(enemy)];
  view = {sensor, view.sensor == sensor ? view.samples + 1 : 1};
  worth_a_look_ = worth_a_look_ || view.samples >= kSamplesToSettle;
}

void Lull::skip_samples_if_begun(SquadStepper& enemies, Tick last_tick) {
  if (!std::exchange(worth_a_look_, false)) return;
  for (int index = 0; index < enemies.size(); ++index) {
    if (!enemies.presence(index).present) continue;
    const View& view = views_[static_cast<size_t>(index)];
    const Enemy& enemy = enemies.enemy(index);
    if (view.samples < kSamplesToSettle || !enemy.at_rest() || enemy.sensor() != view.sensor) return;
  }
  for (int index = 0; index < enemies.size(); ++index) {
    if (enemies.presence(index).present) enemies.enemy(index).skip_samples_until(last_tick);
  }
  script_over_ = kNever;
}

}  // namespace lastseen
