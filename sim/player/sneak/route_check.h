#pragma once

#include "player/player_path.h"
#include "player/sneak/stealth.h"

namespace lastseen {

/// A moment at which a route draws more attention than it may.
struct Violation {
  double t = 0;
  size_t enemy = 0;
  WatchInterval::Sense sense = WatchInterval::Sense::Sight;
  Vec3 at;
};

struct RouteCheck {
  /// The first. Without a limit, the first moment at which the player is noticed at all.
  std::optional<Violation> violation;
  /// Without a limit: the attention that the whole route draws.
  double cost = 0;
};

/// Tries a path against each sample that the enemies take from `from_s` to `to_s`, as a run would. With `shift_s` the
/// player does all that it does so much later.
RouteCheck check_route(const Patrols& patrols, const Intruder& intruder, World& world, const PlayerPath& path,
                       const Stealth& stealth, double from_s, double to_s, double shift_s = 0);

}  // namespace lastseen
