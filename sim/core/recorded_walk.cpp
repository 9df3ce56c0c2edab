#include "core/recorded_walk.h"

#include <algorithm>

#include "core/angles.h"

namespace lastseen {

RecordedWalk::Pose RecordedWalk::at(double t) const {
  const auto next = std::ranges::upper_bound(poses, t + kRounding, {}, &Pose::t);
  if (next == poses.begin() || next == poses.end()) return next == poses.end() ? poses.back() : poses.front();
  const Pose& last = next[-1];
  const double share = std::max(0.0, (t - last.t) / (next->t - last.t));
  return {t, last.at + (next->at - last.at) * share,
          wrap_deg(last.yaw_deg + wrap_deg(next->yaw_deg - last.yaw_deg) * share)};
}

}  // namespace lastseen
