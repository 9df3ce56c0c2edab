#pragma once

#include <span>

#include "watch/patrols.h"
#include "world/fan/fan.h"

namespace lastseen {

/// Some consecutive looks of one watcher. They are passed over together if they are too far away, and their rays are
/// cast together.
struct LookBatch {
  std::span<const Look> looks;
  /// About the eyes and the feet.
  Box bounds;
  Fan fan;
  double sharpest_sight = 0;
  /// The looks that may see otherwise than the one before, which for the first is in another batch.
  RaySet fresh = 0;
  RaySet alerted = 0;
  Occluders occluders;
};

std::vector<LookBatch> batches_of(const Watcher& watcher);

}  // namespace lastseen
