#include "run/duration.h"

namespace lastseen {
namespace {

constexpr double kLeastHeistS = 120;

/// For each player, and last for none: the last time that a door moves, an enemy first sets off, or it comes or goes.
std::vector<double> last_changes_s(const Scenario& scenario) {
  std::vector<double> times(scenario.players.size() + 1);
  for (const ScriptedEvent& event : scenario.events) {
    const std::optional<int> player = player_in(event.action);
    if (player && std::holds_alternative<PresenceEvent>(event.action)) times[static_cast<size_t>(*player)] = event.t;
    if (std::holds_alternative<DoorEvent>(event.action)) times.back() = event.t;
  }
  for (const EnemySetup& enemy : scenario.enemies) times.back() = std::max(times.back(), enemy.post.start_wait_s);
  for (double& t : times) t = std::max(t, times.back());
  return times;
}

double heist_end_s(const PlayerSetup& player, double last_change_s, double longest_round_s) {
  const double free_from_s = std::max(player.start_s, last_change_s);
  const double creeping_s = player.way_s * std::max(1.0, player.run_mps / player.crouch_mps);
  const double needed_s = std::min(creeping_s + 2 * longest_round_s, std::max(kMostHeistS, 2 * player.way_s));
  return std::max(player.start_s + kLeastHeistS, std::ceil(free_from_s + needed_s));
}

}  // namespace

double round_s(const EnemySetup& enemy, const Preset& preset) {
  if (const std::optional<Pan>& pan = enemy.post.pan) {
    const double sweeps = pan->turns_back ? 2 : std::max(1.0, 360 / std::abs(pan->sweep_deg));
    return sweeps * (std::abs(pan->sweep_deg) / pan->speed_dps + pan->wait_s);
  }
  const double speed_mps = preset.body.speed_at(Pace::Patrol);
  if (enemy.round_m == 0) return enemy.post.patrol.size() > 1 ? enemy.round_pauses_s : 0;
  return speed_mps > 0 ? enemy.round_m / speed_mps + enemy.round_pauses_s : 0;
}

double longest_round_s(const Scenario& scenario, std::span<const Preset> presets) {
  double longest_s = 0;
  for (size_t enemy = 0; enemy < presets.size(); ++enemy)
    longest_s = std::max(longest_s, round_s(scenario.enemies[enemy], presets[enemy]));
  for (const Mover& mover : scenario.level->geometry().movers) longest_s = std::max(longest_s, mover.loop_s());
  for (const ScriptedEvent& event : scenario.events) {
    // Nobody waits for what comes so seldom.
    if (event.every_s && *event.every_s < kMostHeistS / 2) longest_s = std::max(longest_s, *event.every_s);
  }
  return longest_s;
}

double duration_of(const Scenario& scenario, std::span<const Preset> presets) {
  double duration_s = scenario.duration_s;
  if (scenario.has_duration) return duration_s;
  const double longest_s = longest_round_s(scenario, presets);
  const std::vector<double> changes_s = last_changes_s(scenario);
  for (size_t index = 0; index < scenario.players.size(); ++index) {
    const PlayerSetup& player = scenario.players[index];
    if (player.style && !player.goals.empty())
      duration_s = std::max(duration_s, heist_end_s(player, changes_s[index], longest_s));
  }
  return std::min(duration_s, std::max(scenario.duration_s, std::floor(longest_run_s(scenario))));
}

double longest_run_s(const Scenario& scenario) {
  return kMostActorTicks / scenario.clock.tick_hz /
         static_cast<double>(scenario.enemies.size() + scenario.players.size());
}

double usual_horizon_s(const Scenario& scenario, std::span<const Preset> presets) {
  if (scenario.has_duration) return scenario.duration_s;
  return std::max(duration_of(scenario, presets),
                  heist_end_s({}, last_changes_s(scenario).back(), longest_round_s(scenario, presets)));
}

std::optional<LogEnd> first_log_end(const Scenario& scenario) {
  std::vector<bool> leaves(scenario.enemies.size());
  for (const ScriptedEvent& event : scenario.events) {
    const auto* change = std::get_if<PresenceEvent>(&event.action);
    if (change != nullptr && change->actor.kind == Actor::Kind::Enemy)
      leaves[static_cast<size_t>(change->actor.index)] = !change->present;
  }
  std::optional<LogEnd> first;
  for (size_t enemy = 0; enemy < scenario.enemies.size(); ++enemy) {
    const RecordedWalk* walk = scenario.enemies[enemy].post.recorded.get();
    // A single row only places a guard.
    if (walk == nullptr || walk->poses.size() == 1 || leaves[enemy]) continue;
    if (!first || walk->poses.back().t < first->t) first = {walk->poses.back().t, enemy};
  }
  return first;
}

}  // namespace lastseen
