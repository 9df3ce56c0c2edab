#include "player/throws.h"
#include "run/run_state.h"

namespace lastseen {
namespace {

Tick end_of(const RunState& run, std::optional<double> for_s) {
  return for_s ? run.now() + run.scenario.clock.ticks(*for_s) : kNever;
}

/// Of all of them, if `enemy` is unset.
void change_enemies(RunState& run, std::optional<int> enemy, const auto& change) {
  if (enemy) return change(run.enemies.wake(*enemy));
  for (int each = 0; each < run.enemies.size(); ++each) change(run.enemies.wake(each));
}

void carry_out(RunState& run, const ShotEvent& shot) {
  if (const std::optional<Vec3> at = run.make_noise(shot.by, 1)) run.note(shot.by, event::Shot{*at});
}

void carry_out(RunState& run, const NoiseEvent& noise) {
  if (const std::optional<Vec3> at = run.make_noise(noise.by, noise.loudness, noise.at))
    run.note(noise.by, event::Noise{*at});
}

void carry_out(RunState& run, const DamageEvent& damage) {
  if (const std::optional<Noise> attacker = run.noise_of(damage.by))
    run.senses_of(damage.enemy).attackers.push_back(*attacker);
}

void carry_out(RunState& run, const ReportEvent& report) {
  const Tick seen = report.seen_s ? run.scenario.clock.ticks(*report.seen_s) : run.now();
  const Presence& observer = run.enemies.presence(report.observer);
  const Presence& target = run.players.presence(report.target);
  if (run.enemies.presence(report.to).present && observer.lived_since(seen) && target.lived_since(seen)) {
    run.enemies.wake(report.to).receive(
        {{report.target, target.lifetime}, seen, report.at, {report.observer, observer.lifetime}});
  }
}

void carry_out(RunState& run, const PresenceEvent& change) {
  const auto [kind, index] = change.actor;
  const bool is_player = kind == Actor::Kind::Player;
  if (run.presence_of(change.actor).present == change.present) return;
  if (is_player && (run.result.catch_of(index) != nullptr || run.result.arrival_of(index) != nullptr)) return;
  change.present ? run.note(change.actor, event::Spawned{}) : run.note(change.actor, event::Despawned{});
  if (is_player) return run.set_player_present(index, change.present);
  run.result.history.note_presence(change.actor, run.now(), change.present);
  if (change.present) run.senses_of(index).restart(run.players.sources());
  run.enemies.set_present(index, change.present);
}

void carry_out(RunState& run, const EffectEvent& effect) {
  const Effect timed{effect.kind, effect.factor, end_of(run, effect.for_s), effect.id};
  change_enemies(run, effect.enemy, [&](Enemy& enemy) { enemy.add_effect(timed); });
}

void carry_out(RunState& run, const EndModifierEvent& ending) {
  change_enemies(run, ending.enemy, [&](Enemy& enemy) { enemy.end_effects(ending.id); });
}

void carry_out(RunState& run, const DoorEvent& move) { run.level.move_door(move); }

void carry_out(RunState& run, const UnlockEvent& unlocking) { run.level.unlock(unlocking.door); }

void carry_out(RunState& run, const AreaEvent& change) { run.level.change_areas(change); }

void carry_out(RunState& run, const ThrowEvent& attempt) {
  const Throws& throws = run.scenario.players[static_cast<size_t>(attempt.by.index)].throws;
  if (!run.presence_of(attempt.by).present) return;
  const PlayerState& player = run.players.sources().player(attempt.by.index);
  int& made = run.players.throws_made(attempt.by.index);
  const std::string_view refusal =
      made < throws.count ? why_no_throw(throws, player.feet, player.stance, attempt.at, *run.worlds.front())
                          : "none_left";
  if (!refusal.empty()) return run.note(attempt.by, event::ThrowFailed{attempt.at, refusal});
  ++made;
  run.make_noise(attempt.by, throws.loudness, attempt.at);
  run.squad.journal.decision(run.now(), attempt.by, event::Throw{attempt.at});
}

void carry_out(RunState& run, const AssignEvent& assignment) {
  if (run.enemies.presence(assignment.enemy).present)
    run.enemies.wake(assignment.enemy).assign(assignment.region, end_of(run, assignment.for_s));
}

void carry_out(RunState& run, const ForgetEvent& forgetting) {
  run.note(enemy_actor(forgetting.enemy), event::Forget{});
  run.senses_of(forgetting.enemy).restart(run.players.sources());
  run.enemies.wake(forgetting.enemy).forget();
}

}  // namespace

void perform(RunState& run, const Action& action) {
  std::visit([&](const auto& each) { carry_out(run, each); }, action);
}

}  // namespace lastseen
