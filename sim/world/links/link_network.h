#pragma once

#include <map>

#include "core/level_queries.h"
#include "world/geometry.h"

namespace lastseen {

class World;

/// A link in one direction, with its ends on the ground of one body.
struct Passage {
  Ground start;
  Ground end;
  RouteLink way;
  Link::Users users = Link::Users::All;
};

/// A level's links, and the choice among them. They lie over the navmesh and not in it, because Detour's own off-mesh
/// connections reach no farther than the next tile, and can neither take a set time nor be closed to some.
class LinkNetwork {
 public:
  /// Every door must be open.
  void lay_out(World& world);

  bool empty() const { return passages_.empty(); }
  /// The number of a navmesh's island once those that a link joins, either way and for anyone, count as one.
  int joined_island(int island) const { return empty() ? island : joined_[static_cast<size_t>(island)]; }
  /// How many fewer islands that leaves.
  int joins() const { return joins_; }
  /// The passages of the quickest journey, in order; none if it is best to walk.
  Answer plan(World& world, const Traveller& who, const Ground& from, const Ground& to,
              std::vector<const Passage*>& journey);

 private:
  class Search;

  void join_islands(const World& world);

  std::vector<Passage> passages_;
  std::vector<int> joined_;
  int joins_ = 0;
  /// From the end of one passage to the start of another, with `shut_doors_` shut.
  std::map<std::pair<size_t, size_t>, std::pair<Answer, double>> walks_m_;
  std::vector<size_t> shut_doors_;
};

}  // namespace lastseen
