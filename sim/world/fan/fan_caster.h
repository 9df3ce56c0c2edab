#pragma once

#include "world/fan/fan_kernels.h"
#include "world/level.h"

namespace lastseen {

/// Casts the rays of fans at a level's triangles, with the answers of `Level::blocked`. One thread at a time may use
/// it.
class FanCaster {
 public:
  FanCaster(const Level& level, int most_vector_bits) : level_(level), kernels_(FanKernels::widest(most_vector_bits)) {}

  /// Without vectors nothing below may be called.
  bool has_vectors() const { return kernels_.crossing != nullptr; }
  RaySet in_cone(const Fan& fan, const FanTarget& to, double radius_m, double reach_m) const {
    return kernels_.in_cone(fan, to, radius_m, reach_m);
  }
  /// Those of `rays` that get past the triangles which have lately blocked this fan, or the one before it. That is much
  /// quicker than `clear`, and seldom leaves a ray that is blocked.
  RaySet past_occluders(const Fan& fan, RaySet rays, const FanTarget& to, Blocks blocks, Occluders& occluders);
  /// Those of `rays` that nothing blocks.
  RaySet clear(const Fan& fan, RaySet rays, const FanTarget& to, Blocks blocks, Occluders& occluders);

 private:
  const Level& level_;
  FanKernels kernels_;
  std::optional<unsigned> last_occluder_;
};

}  // namespace lastseen
