#pragma once

#include "report/floor_plan/floor_plan.h"

namespace lastseen {

/// The line in which a face crosses one height. Seen from above, its solid is always on the same side.
struct FaceCut {
  Vec3 from;
  Vec3 to;
  /// Unset if no part of it is drawn as a wall.
  std::optional<PlanWall::Kind> kind;
};

/// The loops that cuts of one height close, of those that have a wall in them. A room's walls enclose no solid.
std::vector<PlanSolid> solids_within(std::span<const FaceCut> cuts);

}  // namespace lastseen
