#pragma once

#include <memory>
#include <set>
#include <span>
#include <string>
#include <variant>

#include "enemy/effects.h"
#include "enemy/post.h"
#include "player/player_setup.h"
#include "run/observed.h"
#include "world/level.h"

namespace lastseen {

struct EnemySetup {
  std::string id;
  Post post;
  /// Into `Scenario::teams`.
  int team = 0;
  /// One round of its patrol: how far it walks, and the seconds that it spends waiting or on links.
  double round_m = 0;
  double round_pauses_s = 0;
};

struct Team {
  std::string name;
  /// By team (E6).
  std::vector<bool> notices;
};

struct ShotEvent {
  Actor by;
};

struct ReportEvent {
  int to = 0;
  int observer = 0;
  int target = 0;
  Vec3 at;
  double seen_s = 0;
};

/// A spawn or a despawn. An actor whose first one is a spawn is absent until then.
struct PresenceEvent {
  Actor actor;
  bool present = false;
};

struct NoiseEvent {
  Actor by;
  /// Unset for its maker's feet.
  std::optional<Vec3> at;
  double loudness = 1;
};

struct DamageEvent {
  int enemy = 0;
  Actor by;
};

struct EffectEvent {
  /// Unset for all of them.
  std::optional<int> enemy;
  Effect::Kind kind = Effect::Kind::Sight;
  double factor = 1;
  /// Unset for good.
  std::optional<double> for_s;
  /// Empty for none.
  std::string id;
};

struct EndModifierEvent {
  /// Unset for all of them.
  std::optional<int> enemy;
  std::string id;
};

struct DoorEvent {
  size_t door = 0;
  bool open = false;
};

struct AssignEvent {
  int enemy = 0;
  Box region;
  std::optional<double> for_s;
};

struct ForgetEvent {
  int enemy = 0;
};

/// Something done to a run from outside the enemies' minds.
using Action = std::variant<ShotEvent, ReportEvent, PresenceEvent, NoiseEvent, DamageEvent, EffectEvent, DoorEvent,
                            AssignEvent, ForgetEvent, EndModifierEvent>;

/// The player who does it, or whom it is about.
std::optional<int> player_in(const Action& action);

struct ScriptedEvent {
  double t = 0;
  Action action;
};

/// All of a run but its presets and seed, in native coordinates.
struct Scenario {
  std::shared_ptr<const Level> level;
  Clock clock;
  /// Without a `duration_s` of the user's, a run may last longer: see `duration_of`.
  double duration_s = 0;
  bool has_duration = true;
  BudgetLimits budgets;
  /// A tick, for all enemies' senses together; unset for no limit (E7).
  std::optional<int> sight_rays;
  std::optional<Vec3> focus;
  std::vector<Team> teams{{"enemies", {false, true}}, {"players", {true, false}}};
  std::vector<EnemySetup> enemies;
  std::vector<PlayerSetup> players;
  /// By time.
  std::vector<ScriptedEvent> events;
  Observed observed;

  /// Empty for the level.
  const std::string& id_of(Actor actor) const {
    static const std::string nobody;
    if (actor.kind == Actor::Kind::Level) return nobody;
    const auto index = static_cast<size_t>(actor.index);
    return actor.kind == Actor::Kind::Enemy ? enemies[index].id : players[index].id;
  }

  /// Those whose first change is a spawn, and who are absent until then.
  std::set<Actor> late_actors() const {
    std::set<Actor> changed;
    std::set<Actor> late;
    for (const ScriptedEvent& event : events) {
      const auto* change = std::get_if<PresenceEvent>(&event.action);
      if (change != nullptr && changed.insert(change->actor).second && change->present) late.insert(change->actor);
    }
    return late;
  }
};

/// Whether the seed can change a run.
inline bool uses_randomness(const Scenario& scenario, std::span<const Preset> presets) {
  return std::ranges::any_of(presets, [](const Preset& each) { return each.perception.interval_jitter_s > 0; }) ||
         std::ranges::any_of(scenario.enemies,
                             [](const EnemySetup& each) { return each.post.patrol_order == PatrolOrder::Random; }) ||
         std::ranges::any_of(scenario.players, [](const PlayerSetup& each) { return each.skill < 1; });
}

}  // namespace lastseen
