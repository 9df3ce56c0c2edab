#pragma once

#include <memory>
#include <optional>

#include "core/level_queries.h"
#include "world/fan/fan_kernels.h"

namespace lastseen {

// Embree, Recast and Detour work in floats.
using Floats = std::array<float, 3>;
inline Floats to_floats(Vec3 at) {
  return {static_cast<float>(at.x), static_cast<float>(at.y), static_cast<float>(at.z)};
}
inline Vec3 from_floats(const float* at) { return {at[0], at[1], at[2]}; }

/// What one thread's last rays showed. It makes the next ones quicker, and changes no answer.
struct RayHints {
  /// The last segment that was clear.
  Vec3 from;
  Vec3 to;
  std::optional<Blocks> blocks;
  /// The triangle that blocked the last one.
  std::optional<unsigned> occluder;
};

/// A level's triangles and the rays against them. It never changes, so any number of threads may share it.
///
/// Embree only finds the triangles near a ray. The hit itself is our own test in doubles, because Embree's gives
/// other bits on other processors.
class Level {
 public:
  explicit Level(Geometry geometry);
  ~Level();

  const Geometry& geometry() const { return geometry_; }
  const Box& bounds() const { return bounds_; }
  /// The geometry's, worked out once.
  std::uint64_t fingerprint() const { return fingerprint_; }
  /// The libraries work in floats, so they get positions relative to this point.
  Vec3 origin() const { return origin_; }

  /// Surfaces at either end of the segment do not count.
  bool blocked(Vec3 from, Vec3 to, Blocks blocks) const;
  bool blocked(Vec3 from, Vec3 to, Blocks blocks, RayHints& hints) const;
  /// Those of a fan's rays that are not blocked, cast as a packet. Notes what blocks the others.
  RaySet unblocked(const Fan& fan, RaySet rays, const FanTarget& to, Blocks blocks, const FanKernels& kernels,
                   Occluders& occluders) const;
  std::optional<Hit> first_hit(Vec3 from, Vec3 to, Blocks blocks) const;
  /// The first surface straight down, both ends included.
  std::optional<Vec3> floor(Vec3 point, double above_m, double below_m) const;
  bool is_under_the_sky(Vec3 feet) const {
    return !blocked(raised(feet, 0.5), raised(feet, bounds_.size().y + 1), Blocks::Walking);
  }
  /// Whether outward-facing surfaces enclose the point from above and from all sides. A room of one-sided sheets
  /// looks just so; `World::inside_solid` tells it apart.
  bool inside_solid(Vec3 point) const;

 private:
  struct Scene;

  Geometry geometry_;
  std::uint64_t fingerprint_ = 0;
  Box bounds_;
  Vec3 origin_;
  std::unique_ptr<Scene> scene_;
};

}  // namespace lastseen
