#pragma once

#include "player/player_path.h"
#include "watch/patrols.h"
#include "world/world.h"

namespace lastseen {

/// What a body cannot get past, on a path that was written without regard to it.
struct Obstacle {
  enum class Kind { Wall, Ceiling, Door, Gap, SlowLink };

  Kind kind = Kind::Gap;
  /// When the player has come up to it.
  double t = 0;
  /// Of the object or the door; empty for a gap, which may also be a drop or an opening that is too narrow.
  std::string name;
  /// How high its feet can have come by then, whatever the path says.
  double ground_y = kInfinity;
};

/// The first between two times. `world` is that of the body, crouching or as prone as the path then is, with every door
/// open.
std::optional<Obstacle> first_obstacle(const PlayerPath& path, double from_s, double to_s, World& world,
                                       std::span<const DoorState> doors);

}  // namespace lastseen
