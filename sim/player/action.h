#pragma once

#include <string>
#include <variant>

#include "enemy/effects.h"

namespace lastseen {

struct ShotEvent {
  Actor by;
};

struct ReportEvent {
  int to = 0;
  int observer = 0;
  int target = 0;
  Vec3 at;
  /// Unset for the moment of the report.
  std::optional<double> seen_s;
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
  /// Whether the enemies know at once, as they do of a script's. Of a player's doing they learn only by looking.
  bool is_known = true;
};

struct UnlockEvent {
  size_t door = 0;
};

/// For all the areas of one name. What is unset stays as it is.
struct AreaEvent {
  std::vector<size_t> areas;
  std::optional<double> visibility;
  std::optional<double> noise;
};

/// A noise that a player makes somewhere else, if its `throws` allow that.
struct ThrowEvent {
  Actor by;
  Vec3 at;
};

struct AssignEvent {
  int enemy = 0;
  Box region;
  std::optional<double> for_s;
};

struct ForgetEvent {
  int enemy = 0;
};

/// Something that a script, a goal or a player does to a run. `perform` carries it out.
using Action = std::variant<ShotEvent, ReportEvent, PresenceEvent, NoiseEvent, DamageEvent, EffectEvent, DoorEvent,
                            AssignEvent, ForgetEvent, EndModifierEvent, UnlockEvent, AreaEvent, ThrowEvent>;

/// The player who does it, or whom it is about.
inline std::optional<int> player_in(const Action& action) {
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

/// For an action that has a `player_in` it.
inline void renumber_player_in(Action& action, int player) {
  std::visit(
      [&](auto& each) {
        if constexpr (requires { each.by; }) each.by.index = player;
        if constexpr (requires { each.actor; }) each.actor.index = player;
        if constexpr (requires { each.target; }) each.target = player;
      },
      action);
}

}  // namespace lastseen
