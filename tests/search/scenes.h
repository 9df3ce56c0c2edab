#pragma once

#include "support/play.h"

// In these scenes the player is last seen at (0, 0, 10) at 0.6 s, and the search starts at 0.75 s, on tick 45.
namespace lastseen::test {

inline const std::string kGuard = "enemies: [{id: guard, at: [0, 0, 0]}]\n";

/// Path entries that take a player out of every enemy's sight before the next sample.
inline const std::string kVanish = "{at: [0, -100, 0], t: 0.61}";
/// Gives no velocity, so the axis is +Z.
inline const std::string kStands = "{at: [0, 0, 10]}, {at: [0, 0, 10], t: 0.6}, " + kVanish;
/// Gives the velocity (5, 0, 0).
inline const std::string kRuns = "{at: [-3, 0, 10]}, {at: [0, 0, 10], t: 0.6}, " + kVanish;

inline std::string player_who(const std::string& path) { return "players: [{id: player, path: [" + path + "]}]\n"; }

/// Ordinary plans until tick 53, sees all eight predictions from where it stands, and checks them at 1.35 s.
inline std::string open_floor() { return floor_with() + kGuard + player_who(kRuns); }

/// From the origin it hides a point 1 m above the anchor, but not a standing player's head.
inline const std::string kLowWall = "{min: [-1, 0, 8], max: [1, 1.4, 8.3]}";

}  // namespace lastseen::test
