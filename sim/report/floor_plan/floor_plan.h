#pragma once

#include <span>

#include "world/world.h"

namespace lastseen {

/// A piece of a wall's outline, at the height of the floor beside it.
struct PlanWall {
  /// A low wall stops a body, but a standing enemy looks over it.
  enum class Kind { Tall, Low, SeeThrough, WalkThrough };

  Vec3 from;
  Vec3 to;
  Kind kind = Kind::Tall;
};

/// The section through a wall, a pillar or a crate. A hole in one runs the other way round.
struct PlanSolid {
  std::vector<Vec3> outline;
  bool is_tall = true;
};

/// A band of heights in which next to no ground lies over other ground. Hills and stairs may be all one storey.
struct Storey {
  /// The height that has the most ground.
  double height_m = 0;
  /// Where the next storey starts; infinite for the highest.
  double top_m = kInfinity;
  /// Without the small islands on top of solids.
  std::vector<WalkablePolygon> ground;
  std::vector<PlanWall> walls;
  std::vector<PlanSolid> solids;
};

/// A level seen from above, as plain data in native coordinates. With X to the right, Z runs down the page.
/// Doors, volumes, areas and links are in the level's geometry.
struct FloorPlan {
  /// What is worth drawing: the level, less what lies far from all ground.
  Box bounds;
  /// The lowest first; never empty.
  std::vector<Storey> storeys;

  /// The index of the storey of someone whose feet are at this height.
  size_t storey_at(double height_m) const;
  /// Widens the bounds, but not for a point so far off that the level would be a speck.
  void show_also(std::span<const Vec3> points);
};

FloorPlan make_floor_plan(World& world);
/// Walls alone, for a level that cannot be baked.
FloorPlan make_floor_plan(const Level& level);

}  // namespace lastseen
