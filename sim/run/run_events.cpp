#include "run/run.h"

namespace lastseen {

void Run::apply(const ShotEvent& shot) {
  if (const auto at = players_.make_noise(shot.player, std::nullopt, 1))
    note(player_actor(shot.player), event::Shot{*at});
}

void Run::apply(const NoiseEvent& noise) {
  if (const auto at = players_.make_noise(noise.player, noise.at, noise.loudness))
    note(player_actor(noise.player), event::Noise{*at});
}

void Run::apply(const DamageEvent& damage) {
  const PlayerState& attacker = players_.sources().player(damage.player);
  if (attacker.present) senses_of(damage.enemy).damage.suffer({attacker.who, squad_.now, attacker.feet});
}

void Run::apply(const ReportEvent& report) {
  const Tick seen = scenario_.clock.ticks(report.seen_s);
  const Presence& observer = enemies_.presence(report.observer);
  const Presence& target = players_.presence(report.target);
  if (enemies_.presence(report.to).present && observer.lived_since(seen) && target.lived_since(seen)) {
    enemies_.enemy(report.to).receive(
        {{report.target, target.lifetime}, seen, report.at, {report.observer, observer.lifetime}});
  }
}

void Run::apply(const PresenceEvent& change) {
  const int index = change.actor.index;
  const bool is_player = change.actor.kind == Actor::Kind::Player;
  Presence presence = is_player ? players_.presence(index) : enemies_.presence(index);
  if (presence.present == change.present) return;
  history_.note_presence(change.actor, squad_.now, change.present);
  change.present ? note(change.actor, event::Spawned{}) : note(change.actor, event::Despawned{});
  if (!is_player) {
    if (change.present) senses_of(index).restart(players_.sources());
    return enemies_.set_present(index, change.present);
  }
  presence.change(change.present, squad_.now);
  players_.set_presence(index, presence);
  for (int enemy = 0; enemy < enemies_.size(); ++enemy) {
    Enemy& mind = enemies_.enemy(enemy);
    change.present ? mind.begin_lifetime_of(index) : mind.end_lifetime_of(index);
  }
}

void Run::apply(const EffectEvent& effect) {
  const Effect timed{effect.kind, effect.factor, end_of(effect.for_s)};
  if (effect.enemy) return enemies_.enemy(*effect.enemy).add_effect(timed);
  for (int enemy = 0; enemy < enemies_.size(); ++enemy) enemies_.enemy(enemy).add_effect(timed);
}

void Run::apply(const DoorEvent& door) {
  for (const std::shared_ptr<World>& world : worlds_) world->doors().set(door.door, door.open);
  history_.note_door(squad_.now, door.door, door.open);
  note(kLevelActor, event::Door{scenario_.level->geometry().doors[door.door].id, door.open});
}

void Run::apply(const AssignEvent& assignment) {
  if (enemies_.presence(assignment.enemy).present)
    enemies_.enemy(assignment.enemy).assign(assignment.region, end_of(assignment.for_s));
}

void Run::apply(const ForgetEvent& forgetting) {
  note(enemy_actor(forgetting.enemy), event::Forget{});
  senses_of(forgetting.enemy).restart(players_.sources());
  enemies_.enemy(forgetting.enemy).forget();
}

}  // namespace lastseen
