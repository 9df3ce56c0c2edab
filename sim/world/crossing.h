#pragma once

#include <optional>

#include "world/level.h"

// Our own test of a segment against a triangle, in doubles, which gives the same bits on every processor.
namespace lastseen {

inline constexpr double kEndClearanceM = 1e-6;
/// Lets a ray through a shared edge hit both triangles, never neither.
inline constexpr double kEdgeSlack = 1e-9;
/// The squared sine of the angle below which a ray lies in a triangle's plane.
inline constexpr double kInPlane = 1e-24;

inline Box bounds_of(const Triangle& triangle) { return Box().include_all(triangle.corners); }

/// How much wider than a triangle an index must take it. It covers the difference between floats and doubles.
inline double index_pad_m(const Box& level_bounds) { return 0.001 + 1e-6 * length(level_bounds.size()); }

struct Segment {
  Vec3 from;
  Vec3 span;
  Blocks blocks = Blocks::Walking;
  /// The share at each end in which a surface does not count.
  double clearance = 0;

  static Segment open(Vec3 from, Vec3 to, Blocks blocks) {
    return {from, to - from, blocks, kEndClearanceM / std::max(kEndClearanceM, distance(from, to))};
  }
};

struct Crossing {
  /// From 0 at the segment's start to 1 at its end.
  double along = kInfinity;
  double u = 0;
  double v = 0;
  bool from_behind = false;
  unsigned triangle = 0;

  bool found() const { return along != kInfinity; }
  /// The order of Embree's visits depends on the processor, so the lower index wins a tie.
  bool before(const Crossing& other) const {
    return along < other.along || (along == other.along && triangle < other.triangle);
  }
  /// On the triangle itself, so that a point on a level floor has exactly the floor's height.
  Vec3 point(const Geometry& geometry) const {
    const auto& [a, b, c] = geometry.triangles[triangle].corners;
    return a + (b - a) * u + (c - a) * v;
  }
};

inline bool stops(const LevelObject& object, Blocks blocks) {
  if (blocks == Blocks::Walking) return !object.walk_through;
  return !object.see_through && !(object.see_through_alerted && blocks == Blocks::AlertedSight);
}

/// The Möller-Trumbore test, for either face. `FanKernels` must do the same arithmetic.
inline std::optional<Crossing> find_crossing(const Geometry& geometry, const Segment& segment, unsigned index) {
  const Triangle& triangle = geometry.triangles[index];
  const Vec3 edge_u = triangle.corners[1] - triangle.corners[0];
  const Vec3 edge_v = triangle.corners[2] - triangle.corners[0];
  const Vec3 start = segment.from - triangle.corners[0];
  const Vec3 across_v = cross(segment.span, edge_v);
  const Vec3 across_u = cross(start, edge_u);
  const double determinant = dot(edge_u, across_v);
  if (determinant == 0) return std::nullopt;
  const double inverse = 1 / determinant;
  const double u = dot(start, across_v) * inverse;
  const double v = dot(segment.span, across_u) * inverse;
  // One branch, as the processor cannot foresee which edge a ray will miss.
  if (!(std::min({u + kEdgeSlack, v + kEdgeSlack, 1 + kEdgeSlack - std::max(u, u + v)}) >= 0)) return std::nullopt;
  const double along = dot(edge_v, across_u) * inverse;
  if (!(along >= segment.clearance && along <= 1 - segment.clearance)) return std::nullopt;
  // A ray in the triangle's plane leaves only rounding in the determinant.
  if (determinant * determinant <= kInPlane * dot(edge_u, edge_u) * dot(across_v, across_v)) return std::nullopt;
  if (!stops(geometry.object_of(triangle), segment.blocks)) return std::nullopt;
  return Crossing{along, u, v, determinant < 0, index};
}

}  // namespace lastseen
