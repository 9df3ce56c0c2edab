#pragma once

#include <map>
#include <span>

#include "core/level_queries.h"
#include "world/geometry.h"

namespace lastseen {

class NavMesh;
class World;

/// A link in one direction, with its ends on the ground of one body.
struct Passage {
  Ground start;
  Ground end;
  RouteLink way;
  Link::Users users = Link::Users::All;
  bool both_ways = false;
};

/// Which links make two islands one.
enum class JoinedBy { AnyLink, TwoWayEnemyLink };

/// A level's links, and the choice among them. They lie over the navmesh and not in it, because Detour's own off-mesh
/// connections reach no farther than the next tile, and can neither take a set time nor be closed to some.
class LinkNetwork {
 public:
  /// Every door must be open.
  void lay_out(World& world);

  std::span<const Passage> passages() const { return passages_; }
  bool empty() const { return passages_.empty(); }
  /// The number of a navmesh's island once those that are joined count as one.
  int joined_island(int island, JoinedBy by) const {
    return empty() ? island : joined_[static_cast<size_t>(by)].numbers[static_cast<size_t>(island)];
  }
  /// How many fewer islands that leaves.
  int joins(JoinedBy by) const { return joined_[static_cast<size_t>(by)].joins; }
  /// The passages of the quickest journey, in order; none if it is best to walk.
  Answer plan(World& world, const Traveller& who, const Ground& from, const Ground& to,
              std::vector<const Passage*>& journey);

 private:
  class Search;

  struct JoinedIslands {
    std::vector<int> numbers;
    int joins = 0;
  };

  JoinedIslands join_islands(const NavMesh& navmesh, JoinedBy by) const;

  std::vector<Passage> passages_;
  /// By `JoinedBy`.
  std::array<JoinedIslands, 2> joined_;
  /// From the end of one passage to the start of another, with `shut_doors_` shut.
  std::map<std::pair<size_t, size_t>, std::pair<Answer, double>> walks_m_;
  std::vector<size_t> shut_doors_;
};

}  // namespace lastseen
