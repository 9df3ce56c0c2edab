#pragma once

#include <utility>

#include "world/pathfinder.h"

namespace lastseen {

/// What a run asked of the level. Caching may change it, so it is no part of a run's outcome.
struct Cost {
  std::int64_t rays = 0;
  std::int64_t path_queries = 0;
};

/// LevelQueries on a real level, for one body size. One thread at a time may use it.
class World final : public LevelQueries {
 public:
  World(std::shared_ptr<const Level> level, std::shared_ptr<const NavMesh> navmesh)
      : level_(std::move(level)), navmesh_(std::move(navmesh)), pathfinder_(*navmesh_, level_->origin()) {}

  Answer line_of_sight(Vec3 from, Vec3 to) override;
  std::optional<Hit> first_hit(Vec3 from, Vec3 to) override;
  bool inside_solid(Vec3 point) override;
  std::optional<Vec3> floor(Vec3 point, double above_m, double below_m) override;
  std::optional<Ground> project(Vec3 point, double vertical_m) override;
  Answer route(const Ground& from, const Ground& to, Route& route) override;
  int geometry_version() const override { return 0; }

  const Level& level() const { return *level_; }
  const NavMesh& navmesh() const { return *navmesh_; }
  /// Since the last call.
  Cost take_cost() { return std::exchange(cost_, {}); }

 private:
  std::optional<Vec3> floor_under_navmesh(Vec3 point);
  bool across_a_wall(Vec3 point, Vec3 ground);
  double climb_m() const { return navmesh_->settings().climb_cells * navmesh_->settings().cell_height_m; }

  std::shared_ptr<const Level> level_;
  std::shared_ptr<const NavMesh> navmesh_;
  Pathfinder pathfinder_;
  std::vector<Vec3> turns_;
  Cost cost_;
};

}  // namespace lastseen
