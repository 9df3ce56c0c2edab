#pragma once

#include <vector>

#include "core/angles.h"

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
  Pose at(double t) const { return before(std::ranges::upper_bound(poses, t + kRounding, {}, &Pose::t), t); }
  /// `cursor` starts at 0, and keeps the place between calls whose `t` does not fall.
  Pose at(double t, size_t& cursor) const {
    while (cursor < poses.size() && poses[cursor].t <= t + kRounding) ++cursor;
    return before(poses.begin() + static_cast<std::ptrdiff_t>(cursor), t);
  }
  Pose before(std::vector<Pose>::const_iterator next, double t) const {
    if (next == poses.begin() || next == poses.end()) return next == poses.end() ? poses.back() : poses.front();
    const Pose& last = next[-1];
    const double share = std::max(0.0, (t - last.t) / (next->t - last.t));
    return {t, last.at + (next->at - last.at) * share,
            wrap_deg(last.yaw_deg + wrap_deg(next->yaw_deg - last.yaw_deg) * share)};
  }
};

}  // namespace lastseen
