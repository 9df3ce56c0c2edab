#pragma once

#include "core/random.h"
#include "world/world.h"

namespace lastseen {

/// A roof from which only a player can drop in is no ground for a guard.
inline constexpr JoinedBy kGuardsGround = JoinedBy::TwoWayEnemyLink;

/// A piece of one island, from which places are drawn.
class PlayArea {
 public:
  PlayArea(int island, const Box& region) : island_(island), region_(region) {}

  /// What each island has within `region`, the largest first.
  static std::vector<PlayArea> all_in(const World& world, const Box& region);
  /// The region that leaves nothing out.
  static Box everywhere() { return {{-kInfinity, -kInfinity, -kInfinity}, {kInfinity, kInfinity, kInfinity}}; }

  int island() const { return island_; }
  double area_m2() const { return area_up_to_m2_.empty() ? 0 : area_up_to_m2_.back(); }
  Box bounds() const;
  /// A place that has `share` of the area before it. Shares that lie far apart give places that do.
  std::optional<Ground> draw(World& world, double share, Random& random) const;
  /// The ground of this area near `point`, at whole centimetres so that a file can name it exactly.
  std::optional<Ground> settle(World& world, Vec3 point) const;

 private:
  void add(const std::vector<Vec3>& polygon);

  int island_;
  Box region_;
  std::vector<Triangle> triangles_;
  std::vector<double> area_up_to_m2_;
};

}  // namespace lastseen
