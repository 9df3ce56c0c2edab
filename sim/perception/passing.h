#pragma once

#include <optional>

#include "perception/player_state.h"

namespace lastseen {

/// An enemy's feet one tick ago, and now.
struct Move {
  Vec3 from;
  Vec3 to;
};

/// Where an enemy's and a player's feet were at one moment.
struct Passing {
  Vec3 enemy;
  Vec3 player;
};

/// A moment of the last tick at which the two were within `range_m`: its end, or else when they were nearest.
/// `measured` gives the part of an offset that counts.
inline std::optional<Passing> passing_within(double range_m, const Move& enemy, const PlayerState& player,
                                             Vec3 (*measured)(Vec3)) {
  const Vec3 before = measured(player.feet_before - enemy.from);
  const Vec3 now = measured(player.feet - enemy.to);
  if (length(now) <= range_m + kRounding) return Passing{enemy.to, player.feet};
  const Vec3 change = now - before;
  if (dot(before, change) >= 0) return std::nullopt;
  const double share = std::min(1.0, -dot(before, change) / dot(change, change));
  if (length(lerp(before, now, share)) > range_m + kRounding) return std::nullopt;
  return Passing{lerp(enemy.from, enemy.to, share), lerp(player.feet_before, player.feet, share)};
}

}  // namespace lastseen
