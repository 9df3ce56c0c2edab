#pragma once

#include <compare>

namespace lastseen {

struct Actor {
  enum class Kind { Enemy, Player, Level };
  Kind kind = Kind::Enemy;
  int index = 0;

  auto operator<=>(const Actor&) const = default;
};

/// For events that are nobody's, such as a door's.
inline constexpr Actor kLevelActor{Actor::Kind::Level};
inline Actor enemy_actor(int index) { return {Actor::Kind::Enemy, index}; }
inline Actor player_actor(int index) { return {Actor::Kind::Player, index}; }

}  // namespace lastseen
