#pragma once

#include <memory>
#include <string>
#include <variant>

#include "enemy/routine.h"
#include "run/player_path.h"
#include "world/level.h"

namespace lastseen {

struct EnemySetup {
  std::string id;
  Post post;
};

struct PlayerSetup {
  std::string id;
  PlayerPath path;
};

struct ShotEvent {
  int player = 0;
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

struct ScriptedEvent {
  double t = 0;
  std::variant<ShotEvent, ReportEvent, PresenceEvent> action;
};

/// All of a run but its presets and seed, in native coordinates.
struct Scenario {
  std::shared_ptr<const Level> level;
  Clock clock;
  double duration_s = 0;
  BudgetLimits budgets;
  std::vector<EnemySetup> enemies;
  std::vector<PlayerSetup> players;
  /// By time.
  std::vector<ScriptedEvent> events;

  const std::string& id_of(Actor actor) const {
    const auto index = static_cast<size_t>(actor.index);
    return actor.kind == Actor::Kind::Enemy ? enemies[index].id : players[index].id;
  }
};

}  // namespace lastseen
