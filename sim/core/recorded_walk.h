#pragma once

#include <vector>

#include "core/vec3.h"

namespace lastseen {

/// How an enemy moved in the game.
struct RecordedWalk {
  struct Pose {
    double t = 0;
    Vec3 at;
    double yaw_deg = 0;
  };

  /// By time, and never empty. Two at one time are a jump.
  std::vector<Pose> poses;

  /// On the straight line between two poses, turning the shorter way. It stays at the last one.
  Pose at(double t) const;
};

}  // namespace lastseen
