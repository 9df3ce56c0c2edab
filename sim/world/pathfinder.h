#pragma once

#include "world/navmesh.h"

namespace lastseen {

/// The point of one polygon that is nearest to a place, seen from above.
struct NearbyGround {
  /// At the navmesh's height, which is not the real floor's.
  Ground ground;
  double sideways_m = 0;
};

/// Detour's queries on one navmesh, with the buffers that they need. One thread at a time may use it.
class Pathfinder {
 public:
  Pathfinder(const NavMesh& navmesh, Vec3 origin);
  ~Pathfinder();

  /// One entry for each polygon within reach. It holds until the next call.
  std::vector<NearbyGround>& nearby(Vec3 point, double sideways_m, double vertical_m);
  /// Whether the straight line between them stays on the navmesh.
  bool is_straight(const Ground& from, const Ground& to);
  /// The turns of a complete route, without its two ends, at the navmesh's height.
  Answer find_turns(const Ground& from, const Ground& to, std::vector<Vec3>& turns);

 private:
  struct Queries;
  std::unique_ptr<Queries> queries_;
};

}  // namespace lastseen
