#pragma once

#include "report/floor_plan/floor_plan.h"
#include "study/explain/traced_run.h"

namespace lastseen {

/// What blocks sight at one height, with which the page cuts an enemy's cone.
struct SightCut {
  double height_m = 0;
  /// Two for each segment.
  std::vector<Vec3> ends;
};

/// The part of a level that a replay needs, so that a page of a large level stays small.
struct ReplayPlan {
  std::vector<Storey> storeys;
  /// How far the ground stops short of the walls.
  double clearance_m = 0;
  std::vector<SightCut> sight_cuts;
  /// The faces that look up, from which the page reads a floor's height. The navmesh is too coarse for that.
  std::vector<Triangle> surfaces;
};

/// How high a camera hangs above the floor under it; 0 for any other enemy.
double mount_height_m(const TracedRun& run, int enemy);

/// What lies about `visited`, without any cuts.
ReplayPlan make_bare_plan(World& world, std::span<const Vec3> visited);

/// `runs` are of one scenario. It shows what lies about their actors, and about `visited`.
ReplayPlan make_replay_plan(std::span<const TracedRun* const> runs, std::vector<Vec3> visited = {});

}  // namespace lastseen
