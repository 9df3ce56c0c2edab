#include "run/run.h"

namespace lastseen {

void Run::apply(const ShotEvent& shot) { players_.make_noise(shot.player, std::nullopt, 1, "shot"); }

void Run::apply(const NoiseEvent& noise) { players_.make_noise(noise.player, noise.at, noise.loudness, "noise"); }

void Run::apply(const DamageEvent& damage) {
  const PlayerState& attacker = players_.sources().player(damage.player);
  if (attacker.present) enemy_at(damage.enemy).senses.damage.suffer({attacker.who, squad_.now, attacker.feet});
}

void Run::apply(const ReportEvent& report) {
  const Tick seen = scenario_.clock.ticks(report.seen_s);
  const Presence& observer = enemy_at(report.observer).presence;
  const Presence& target = players_.presence(report.target);
  EnemySeat& receiver = enemy_at(report.to);
  if (receiver.presence.present && observer.lived_since(seen) && target.lived_since(seen)) {
    receiver.mind.receive({{report.target, target.lifetime}, seen, report.at, {report.observer, observer.lifetime}});
  }
}

void Run::apply(const PresenceEvent& change) {
  const int index = change.actor.index;
  const bool is_player = change.actor.kind == Actor::Kind::Player;
  const Presence before = is_player ? players_.presence(index) : enemy_at(index).presence;
  if (before.present == change.present) return;
  const Presence presence{change.present, before.lifetime + (change.present ? 1 : 0), squad_.now};
  squad_.journal.note(squad_.now, change.actor, change.present ? "spawned" : "despawned", {});
  if (is_player) {
    players_.set_presence(index, presence);
    if (change.present) return;
    for (EnemySeat& enemy : enemies_) enemy.mind.end_lifetime_of(index);
    return;
  }
  EnemySeat& enemy = enemy_at(index);
  enemy.presence = presence;
  if (!change.present) return enemy.mind.despawn();
  enemy.tracer = {};
  enemy.senses.restart(players_.sources());
  enemy.mind.spawn();
}

void Run::apply(const EffectEvent& effect) {
  const Effect timed{effect.kind, effect.factor, end_of(effect.for_s)};
  if (effect.enemy) return enemy_at(*effect.enemy).mind.add_effect(timed);
  for (EnemySeat& enemy : enemies_) enemy.mind.add_effect(timed);
}

void Run::apply(const DoorEvent& door) {
  for (EnemySeat& enemy : enemies_) enemy.world.doors().set(door.door, door.open);
  const std::string_view id = scenario_.level->geometry().doors[door.door].id;
  squad_.journal.note(squad_.now, kLevelActor, "door", {{"id", id}, {"open", door.open}});
}

void Run::apply(const AssignEvent& assignment) {
  EnemySeat& enemy = enemy_at(assignment.enemy);
  if (enemy.presence.present) enemy.mind.assign(assignment.region, end_of(assignment.for_s));
}

void Run::apply(const ForgetEvent& forgetting) {
  EnemySeat& enemy = enemy_at(forgetting.enemy);
  squad_.journal.note(squad_.now, enemy_actor(enemy.index), "forget", {});
  enemy.senses.restart(players_.sources());
  enemy.mind.forget();
}

}  // namespace lastseen
