#pragma once

#include <memory>
#include <set>
#include <span>
#include <string>

#include "enemy/post.h"
#include "player/action.h"
#include "player/player_setup.h"
#include "run/observed.h"
#include "world/level.h"

namespace lastseen {

struct EnemySetup {
  std::string id;
  Post post;
  /// Into `Scenario::teams`.
  int team = 0;
  /// One round of its patrol: how far it walks at its preset's speed, and the seconds that it spends otherwise.
  double round_m = 0;
  double round_pauses_s = 0;
};

struct Team {
  std::string name;
  /// By team (E6).
  std::vector<bool> notices;
};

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

inline bool has_random_patrol(const Scenario& scenario) {
  return std::ranges::any_of(scenario.enemies,
                             [](const EnemySetup& each) { return each.post.patrol_order == PatrolOrder::Random; });
}

inline bool enemies_use_seed(const Scenario& scenario, std::span<const Preset> presets) {
  return std::ranges::any_of(presets, [](const Preset& each) { return each.perception.interval_jitter_s > 0; }) ||
         has_random_patrol(scenario);
}

/// Whether the seed can change a run.
inline bool uses_randomness(const Scenario& scenario, std::span<const Preset> presets) {
  return enemies_use_seed(scenario, presets) || std::ranges::any_of(scenario.players, [](const PlayerSetup& each) {
           return each.skill < 1 || each.style == Style::Careful;
         });
}

}  // namespace lastseen
