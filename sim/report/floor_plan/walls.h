#pragma once

#include <functional>
#include <optional>

#include "report/floor_plan/floor_plan.h"

namespace lastseen {

/// Square cells over a plan, numbered row by row.
struct PlanRaster {
  explicit PlanRaster(const Box& bounds);

  size_t cells() const { return columns * rows; }
  /// The nearest, for a point outside.
  size_t cell_at(Vec3 point) const;
  /// Visits each cell whose middle lies on the polygon, with that point.
  void cover(const WalkablePolygon& polygon, const std::function<void(size_t cell, Vec3 at)>& visit) const;

  Vec3 corner;
  double cell_m = 0;
  size_t columns = 0;
  size_t rows = 0;
};

/// The ends of the line in which the triangle crosses that height.
std::optional<std::pair<Vec3, Vec3>> cut_at(const Triangle& triangle, double height_m);

/// Cuts the level's steep faces a little above the storey's ground, wherever that ground lies. That gives the
/// storey its walls and solids, and takes the tops of those out of its ground.
void trace_walls(Storey& storey, const Level& level, const BakeSettings& body, const PlanRaster& raster,
                 const std::function<bool(Vec3)>& inside_solid);

}  // namespace lastseen
