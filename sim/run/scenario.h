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
  /// The doors that it opens on that round.
  std::vector<size_t> doors_on_round;
  /// It is absent until a goal's action spawns it.
  bool is_held_back = false;
};

struct Team {
  std::string name;
  /// By team (E6).
  std::vector<bool> notices;
};

struct ScriptedEvent {
  double t = 0;
  Action action;
  /// It happens again at this interval.
  std::optional<double> every_s{};
};

/// Of all repeating events together, in one run.
inline constexpr double kMostRepeats = 1e6;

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
  /// When the movers are at the start of their paths.
  double movers_from_s = 0;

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
    for (int index = 0; index < std::ssize(enemies); ++index) {
      if (enemies[static_cast<size_t>(index)].is_held_back) late.insert(enemy_actor(index));
    }
    for (int index = 0; index < std::ssize(players); ++index) {
      if (players[static_cast<size_t>(index)].is_held_back) late.insert(player_actor(index));
    }
    return late;
  }
};

/// Whether anything changes the level but the script's `door` events, of which all know at once.
inline bool has_changing_level(const Scenario& scenario) {
  const Geometry& geometry = scenario.level->geometry();
  const auto changes_it = [](const ScriptedEvent& event) {
    return std::holds_alternative<UnlockEvent>(event.action) || std::holds_alternative<AreaEvent>(event.action) ||
           (event.every_s && std::holds_alternative<DoorEvent>(event.action));
  };
  const auto acts = [](const PlayerSetup& player) { return std::ranges::any_of(player.goals.all, &Goal::has_actions); };
  return !geometry.movers.empty() || std::ranges::any_of(geometry.doors, &Door::moves_by_itself) ||
         std::ranges::any_of(scenario.events, changes_it) || std::ranges::any_of(scenario.players, acts);
}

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
