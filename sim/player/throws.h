#pragma once

#include "player/player_setup.h"
#include "world/world.h"

namespace lastseen {

/// Why a player who stands so cannot throw to that spot; empty if it can.
inline std::string_view why_no_throw(const Throws& throws, Vec3 feet, Stance stance, Vec3 spot, World& world) {
  if (distance(feet, spot) > throws.range_m + kRounding) return "out_of_range";
  const Vec3 eye = raised(feet, 0.9 * height_of(stance));
  const Vec3 above = raised(spot, 0.1);
  // Glass stops a coin, and smoke the aim.
  return world.clear(eye, above, Blocks::Walking) && world.clear(eye, above, Blocks::Sight) ? "" : "out_of_sight";
}

}  // namespace lastseen
