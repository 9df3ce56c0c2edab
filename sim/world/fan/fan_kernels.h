#pragma once

#include "world/fan/fan.h"

namespace lastseen {

/// Tests of all the rays from a fan to one point, in one kind of the processor's vectors.
struct FanKernels {
  /// 0 where there are none, and the kernels are null.
  int vector_bits = 0;
  /// Those of `rays` for which `find_crossing` finds one on the open segment, whatever the triangle is made of.
  RaySet (*crossing)(const Fan& fan, RaySet rays, const Vec3& to, const Triangle& triangle) = nullptr;
  /// The rays that lie in their eye's cone or very near it, and that seen from above are no longer than `reach_m`.
  RaySet (*in_cone)(const Fan& fan, const Vec3& to, double reach_m) = nullptr;

  /// The widest that this processor has, up to so many bits.
  static FanKernels widest(int most_bits);
};

}  // namespace lastseen
