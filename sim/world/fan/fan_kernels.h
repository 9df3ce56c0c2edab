#pragma once

#include "world/fan/fan.h"

namespace lastseen {

/// Tests of all the rays from a fan to one point, in one kind of the processor's vectors.
struct FanKernels {
  /// 0 where there are none, and the kernels are null.
  int vector_bits = 0;
  /// Those of `rays` for which `find_crossing` finds one on the open segment, whatever the triangle is made of.
  RaySet (*crossing)(const Fan& fan, RaySet rays, const FanTarget& to, const Triangle& triangle) = nullptr;
  /// At least those whose cones, as far as `reach_m` seen from above, come within `radius_m` of the target.
  RaySet (*in_cone)(const Fan& fan, const FanTarget& to, double radius_m, double reach_m) = nullptr;

  /// The widest that this processor has, up to so many bits.
  static FanKernels widest(int most_bits);
};

}  // namespace lastseen
