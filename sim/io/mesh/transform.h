#pragma once

#include "world/geometry.h"

namespace lastseen {

/// An affine map: where the three axes and the origin go.
struct Transform {
  Vec3 x{1, 0, 0};
  Vec3 y{0, 1, 0};
  Vec3 z{0, 0, 1};
  Vec3 origin;

  Vec3 direction(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
  Vec3 point(Vec3 p) const { return direction(p) + origin; }
  bool mirrors() const { return dot(x, cross(y, z)) < 0; }

  /// Its front stays its front, also in a mirror.
  Triangle triangle(const Triangle& from) const {
    Triangle to{{point(from.corners[0]), point(from.corners[1]), point(from.corners[2])}, from.object};
    if (mirrors()) std::swap(to.corners[1], to.corners[2]);
    return to;
  }
  /// `inner` first, then this.
  Transform after(const Transform& inner) const {
    return {direction(inner.x), direction(inner.y), direction(inner.z), point(inner.origin)};
  }
};

}  // namespace lastseen
