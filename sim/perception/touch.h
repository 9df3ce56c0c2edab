#pragma once

#include "core/preset.h"
#include "perception/sources.h"
#include "world/world.h"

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

/// Each sample gives the latest contact with each player since the sample before, however brief it was (E5).
class Touch {
 public:
  Touch(const Preset& preset, World& world, TeamFilter teams) : preset_(preset), world_(world), teams_(teams) {}

  /// Call on every tick, before its sample. `factor` scales the range (E4). With `minds_bodies`, a player with goals
  /// whose body meets this one counts as seen, whichever way it faces.
  void watch(const Move& enemy, double factor, bool minds_bodies, Tick now, const Sources& sources);
  void feel(const Sources& sources, Tick now, Sample& sample);
  void reset() {
    contacts_.clear();
    bumps_.clear();
  }

 private:
  /// Where a player within the range touches it, unless a wall or a storey parts them.
  std::optional<Vec3> contact_with(const PlayerState& player, const Move& enemy, double range_m);

  const Preset& preset_;
  World& world_;
  TeamFilter teams_;
  std::vector<int> nearby_;
  /// In the order of the players.
  std::vector<Sound> contacts_;
  std::vector<Sighting> bumps_;
};

}  // namespace lastseen
