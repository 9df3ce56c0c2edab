#include "core/stride.h"

#include "core/angles.h"

namespace lastseen {

Stride::Stride(const BodySettings& body) : height_m_(body.height_m) {
  // A step, and the slope over one stride; never so high that the ray starts above the ceiling.
  const double slope = sin_deg(body.slope_deg) / cos_deg(body.slope_deg);
  rise_m_ = std::min(body.step_m + 0.1 + kStrideM * slope, 0.9 * body.height_m);
}

Vec3 Stride::to(LevelQueries& level, Vec3 feet, Vec3 toward) const {
  const Vec3 level_stride{toward.x, feet.y, toward.z};
  if (const auto floor = level.foothold(level_stride, rise_m_, rise_m_)) return *floor;
  // A drop that the navmesh smoothed over.
  const std::optional<Ground> ground = level.project(level_stride, height_m_);
  return {toward.x, ground ? ground->at.y : feet.y, toward.z};
}

}  // namespace lastseen
