#pragma once

#include "core/level_queries.h"
#include "world/bake/navmesh_bake.h"

namespace lastseen {

/// Bends a route's straight legs to the hills and ramps under them, so that its length is that over the ground. Stairs
/// count as the slope that they make.
class GroundFollower {
 public:
  explicit GroundFollower(const BakeSettings& settings);

  /// Adds `to` to a route that has a start, after any corners that the ground on the way there calls for.
  void extend(LevelQueries& level, Route& route, Vec3 to);

 private:
  struct Footprint {
    Vec3 at;
    /// Of the leg, from 0 to 1.
    double share = 0;
    /// The height of the step just before it; 0 on smooth ground.
    double step_m = 0;
  };

  bool is_straight(LevelQueries& level, Vec3 from, Vec3 to) const;
  void survey(LevelQueries& level, Vec3 from, Vec3 to);
  /// The footprint between two others that the line from one to the other misses most; unset if it misses none.
  std::optional<size_t> worst_between(size_t first, size_t last) const;

  /// How far the floor can rise or fall between two footprints.
  double rise_m_;
  std::vector<Footprint> footprints_;
  std::vector<size_t> ahead_;
};

}  // namespace lastseen
