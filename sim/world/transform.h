#pragma once

#include "core/angles.h"
#include "world/geometry.h"

namespace lastseen {

/// An affine map: where the three axes and the origin go.
struct Transform {
  Vec3 x{1, 0, 0};
  Vec3 y{0, 1, 0};
  Vec3 z{0, 0, 1};
  Vec3 origin;

  static Transform about_x(double deg) {
    return {{1, 0, 0}, {0, cos_deg(deg), sin_deg(deg)}, {0, -sin_deg(deg), cos_deg(deg)}};
  }
  static Transform about_y(double deg) {
    return {{cos_deg(deg), 0, -sin_deg(deg)}, {0, 1, 0}, {sin_deg(deg), 0, cos_deg(deg)}};
  }
  static Transform about_z(double deg) { return {{cos_deg(deg), sin_deg(deg), 0}, {-sin_deg(deg), cos_deg(deg), 0}}; }
  static Transform scaling(Vec3 by) { return {{by.x, 0, 0}, {0, by.y, 0}, {0, 0, by.z}}; }
  /// Scales, turns by a quaternion that need not be of unit length, and moves.
  static Transform of_parts(Vec3 scale, Vec3 axis, double real, Vec3 move) {
    const double factor = 2 / (dot(axis, axis) + real * real);
    const auto turned = [&](Vec3 v) { return v + cross(axis, cross(axis, v) + v * real) * factor; };
    return {turned({scale.x, 0, 0}), turned({0, scale.y, 0}), turned({0, 0, scale.z}), move};
  }

  Vec3 direction(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
  Vec3 point(Vec3 p) const { return direction(p) + origin; }
  bool mirrors() const { return dot(x, cross(y, z)) < 0; }

  /// Its front stays its front, also in a mirror.
  Triangle triangle(const Triangle& from) const {
    Triangle to{{point(from.corners[0]), point(from.corners[1]), point(from.corners[2])}, from.object};
    if (mirrors()) to.flip();
    return to;
  }
  Transform unscaled() const { return {normalized(x), normalized(y), normalized(z)}; }
  /// X keeps its direction, and Y its plane.
  Transform orthonormalized() const {
    const Vec3 ahead = cross(x, y);
    return Transform{x, cross(ahead, x), ahead * (mirrors() ? -1 : 1)}.unscaled();
  }
  /// For a turn or a mirror, with an even scale, this undoes the change of directions.
  Transform transposed() const { return {{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}}; }
  /// `inner` first, then this.
  Transform after(const Transform& inner) const {
    return {direction(inner.x), direction(inner.y), direction(inner.z), point(inner.origin)};
  }
};

}  // namespace lastseen
