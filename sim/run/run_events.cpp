#include "run/run.h"

namespace lastseen {

std::optional<int> player_in(const Action& action) {
  const Actor actor = std::visit(
      [](const auto& each) {
        if constexpr (requires { each.by; }) return each.by;
        if constexpr (requires { each.actor; }) return each.actor;
        if constexpr (requires { each.target; }) return player_actor(each.target);
        return kLevelActor;
      },
      action);
  return actor.kind == Actor::Kind::Player ? std::optional(actor.index) : std::nullopt;
}

std::optional<Noise> Run::noise_of(Actor actor) {
  const bool by_enemy = actor.kind == Actor::Kind::Enemy;
  const Presence& presence = by_enemy ? enemies_.presence(actor.index) : players_.presence(actor.index);
  if (!presence.present) return std::nullopt;
  const Vec3 feet = by_enemy ? enemies_.enemy(actor.index).body().feet() : players_.sources().player(actor.index).feet;
  return Noise{.source = {actor.index, presence.lifetime}, .tick = squad_.now, .at = feet, .by_enemy = by_enemy};
}

void Run::apply(const ShotEvent& shot) {
  const std::optional<Noise> noise = noise_of(shot.by);
  if (!noise) return;
  players_.add_noise(*noise);
  note(shot.by, event::Shot{noise->at});
}

void Run::apply(const NoiseEvent& scripted) {
  std::optional<Noise> noise = noise_of(scripted.by);
  if (!noise) return;
  noise->at = scripted.at.value_or(noise->at);
  noise->loudness = scripted.loudness;
  players_.add_noise(*noise);
  note(scripted.by, event::Noise{noise->at});
}

void Run::apply(const DamageEvent& damage) {
  if (const std::optional<Noise> attacker = noise_of(damage.by)) senses_of(damage.enemy).damage.suffer(*attacker);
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
  if ((is_player ? players_.presence(index) : enemies_.presence(index)).present == change.present) return;
  if (is_player && (std::ranges::find(catches_, index, &CaughtPlayer::player) != catches_.end() ||
                    std::ranges::find(arrivals_, index, &Arrival::player) != arrivals_.end())) {
    return;
  }
  change.present ? note(change.actor, event::Spawned{}) : note(change.actor, event::Despawned{});
  if (is_player) return set_player_present(index, change.present);
  history_.note_presence(change.actor, squad_.now, change.present);
  if (change.present) senses_of(index).restart(players_.sources());
  enemies_.set_present(index, change.present);
}

void Run::set_player_present(int player, bool present) {
  history_.note_presence(player_actor(player), squad_.now, present);
  if (!present) movers_[static_cast<size_t>(player)]->halt(squad_.now);
  Presence presence = players_.presence(player);
  presence.change(present, squad_.now);
  players_.set_presence(player, presence);
  for (int enemy = 0; enemy < enemies_.size(); ++enemy) {
    Enemy& mind = enemies_.enemy(enemy);
    present ? mind.begin_lifetime_of(player) : mind.end_lifetime_of(player);
  }
}

void Run::apply(const EffectEvent& effect) {
  const Effect timed{effect.kind, effect.factor, end_of(effect.for_s), effect.id};
  if (effect.enemy) return enemies_.enemy(*effect.enemy).add_effect(timed);
  for (int enemy = 0; enemy < enemies_.size(); ++enemy) enemies_.enemy(enemy).add_effect(timed);
}

void Run::apply(const EndModifierEvent& ending) {
  if (ending.enemy) return enemies_.enemy(*ending.enemy).end_effects(ending.id);
  for (int enemy = 0; enemy < enemies_.size(); ++enemy) enemies_.enemy(enemy).end_effects(ending.id);
}

void Run::apply(const DoorEvent& door) {
  for (const std::shared_ptr<World>& world : worlds_) world->doors().set(door.door, door.open);
  for (const std::shared_ptr<World>& world : player_worlds_) world->doors().set(door.door, door.open);
  for (Seeker& seeker : seekers_) seeker.next_steer = squad_.now;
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
