#pragma once

#include <utility>

#include "world/doors.h"
#include "world/ground_follower.h"
#include "world/pathfinder.h"

namespace lastseen {

/// What a run asked of the level. Caching may change it, so it is no part of a run's outcome.
struct Cost {
  std::int64_t rays = 0;
  std::int64_t path_queries = 0;
  /// Of the senses alone (E7).
  std::int64_t sources_examined = 0;
  std::int64_t sight_rays = 0;
};

/// LevelQueries on a real level, for one body size. One thread at a time may use it.
class World final : public LevelQueries {
 public:
  World(std::shared_ptr<const Level> level, std::shared_ptr<const NavMesh> navmesh)
      : level_(std::move(level)),
        doors_(*level_, std::move(navmesh)),
        pathfinder_(doors_.navmesh(), level_->origin()),
        ground_(doors_.navmesh().settings()) {}

  Answer line_of_sight(Vec3 from, Vec3 to) override {
    return clear(from, to, Blocks::AlertedSight) ? Answer::Yes : Answer::No;
  }
  std::optional<Hit> first_hit(Vec3 from, Vec3 to) override { return first_hit(from, to, Blocks::AlertedSight); }
  bool inside_solid(Vec3 point) override;
  std::optional<Vec3> floor(Vec3 point, double above_m, double below_m) override;
  std::optional<Ground> project(Vec3 point, double vertical_m) override;
  Answer route(const Ground& from, const Ground& to, Route& route) override;
  int geometry_version() const override { return doors_.version(); }

  /// Heeds doors, and for sight also volumes.
  bool clear(Vec3 from, Vec3 to, Blocks blocks);
  /// Heeds doors.
  std::optional<Hit> first_hit(Vec3 from, Vec3 to, Blocks blocks);
  /// The name of an object, door or volume that makes `clear` false; none if it is true.
  std::optional<std::string> obstacle(Vec3 from, Vec3 to, Blocks blocks);

  Doors& doors() { return doors_; }
  const Level& level() const { return *level_; }
  const NavMesh& navmesh() const { return doors_.navmesh(); }
  /// Since the last call.
  Cost take_cost() { return std::exchange(cost_, {}); }

 private:
  struct KnownPoint {
    Vec3 at{kInfinity};
    bool inside = false;
  };

  std::optional<Vec3> floor_under_navmesh(Vec3 point);
  const Volume* blocking_volume(Vec3 from, Vec3 to, Blocks blocks) const;
  bool across_a_wall(Vec3 point, Vec3 ground);
  double climb_m() const { return navmesh().settings().climb_cells * navmesh().settings().cell_height_m; }

  std::shared_ptr<const Level> level_;
  Doors doors_;
  Pathfinder pathfinder_;
  GroundFollower ground_;
  std::vector<Vec3> turns_;
  RayHints ray_hints_;
  /// `inside_solid` takes five long rays, and a sweep asks it of the same points at each of its values.
  std::vector<KnownPoint> known_points_ = std::vector<KnownPoint>(8192);
  Cost cost_;
};

}  // namespace lastseen
