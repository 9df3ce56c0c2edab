#pragma once

#include "core/level_queries.h"
#include "core/preset.h"

namespace lastseen {

/// The longest stride over which the floor is followed.
inline constexpr double kStrideM = 0.2;

/// How a body follows the real floor.
class Stride {
 public:
  explicit Stride(const BodySettings& body);
  /// The floor under `toward`, which is one short stride from `feet`.
  Vec3 to(LevelQueries& level, Vec3 feet, Vec3 toward) const;

 private:
  double height_m_;
  double rise_m_;
};

}  // namespace lastseen
