#pragma once

#include "player/player_path.h"

namespace lastseen {

struct Footstep {
  double t = 0;
  Vec3 at;
  /// Before the floor's `noise`.
  double loudness = 0;
  /// Of that, the share that was made crouching or prone.
  double low_share = 0;
};

/// The one that ends the first half second of moving after `from_s` (E5); unset if the path ends first. `cursor` is as
/// for `PlayerPath::at` with `from_s`. `moved_s` of that half second have already gone.
std::optional<Footstep> next_footstep(const PlayerPath& path, double from_s, size_t& cursor, double moved_s = 0);

}  // namespace lastseen
