#pragma once

#include <utility>

#include "world/doors.h"
#include "world/fan/fan_caster.h"
#include "world/ground_follower.h"
#include "world/links/link_network.h"
#include "world/memo.h"
#include "world/movers.h"
#include "world/pathfinder.h"
#include "world/shortcuts.h"

namespace lastseen {

/// What a run asked of the level. Caching may change it, so it is no part of a run's outcome.
struct Cost {
  std::int64_t rays = 0;
  std::int64_t path_queries = 0;
  /// Of the senses alone (E7).
  std::int64_t sources_examined = 0;
  std::int64_t sight_rays = 0;
  /// Of players who wait at a shut door.
  std::int64_t barred_plans = 0;
};

/// An enemy whose speed is not known.
inline constexpr Traveller kWalkingEnemy{false, BodySettings{}.speed_mps};

/// LevelQueries on a real level, for one body size. One thread at a time may use it.
class World final : public LevelQueries {
 public:
  World(std::shared_ptr<const Level> level, std::shared_ptr<const NavMesh> navmesh, Shortcuts shortcuts = {});

  /// At its end it puts the doors and the movers back as they were.
  class Kept {
   public:
    explicit Kept(World& world) : doors_(world.doors_), world_(world), movers_s_(world.movers_s) {}
    ~Kept() { world_.movers_s = movers_s_; }

   private:
    Doors::Kept doors_;
    World& world_;
    std::optional<double> movers_s_;
  };

  Lighting lighting;
  /// The time at which rays meet the movers. While it is unset, they meet none.
  std::optional<double> movers_s;
  /// As before a run.
  void reset() {
    doors_.reset();
    lighting.clear();
    movers_s.reset();
  }

  bool clear(Vec3 from, Vec3 to, Blocks blocks) override;
  std::optional<Hit> first_hit(Vec3 from, Vec3 to, Blocks blocks) override;
  bool inside_solid(Vec3 point) override;
  std::optional<Vec3> floor(Vec3 point, double above_m, double below_m) override;
  std::optional<Vec3> foothold(Vec3 point, double above_m, double below_m) override;
  std::optional<Ground> project(Vec3 point, double vertical_m) override;
  Answer route_for(const Traveller& who, const Ground& from, const Ground& to, Route& route) override;
  Answer reaches(const Traveller& who, const Ground& from, const Ground& to) override;
  std::optional<ShutDoor> shut_door_on_way(const Traveller& who, const Ground& from, Vec3 to) override;
  double visibility_at(Vec3 feet) override { return level_->geometry().exposure_at(feet, lighting).visibility; }
  /// Made on the first call, and kept with the navmesh. Throws TooLarge.
  const Places& places_on(size_t grid);
  const Places& places() override { return places_on(0); }
  bool door_is_shut(size_t door) override { return std::ranges::binary_search(doors_.shut(), door); }
  int geometry_version() const override { return doors_.version(); }

  bool clear(Vec3 from, Vec3 to, Blocks blocks, RayHints& hints);
  /// `inside_solid`, whatever the doors do.
  bool inside_fixed_solid(Vec3 point);
  /// The two parts of `clear`, for those who ask about many rays at once: doors, volumes and movers, and triangles.
  bool clear_of_boxes(Vec3 from, Vec3 to, Blocks blocks) const;
  FanCaster& fans() { return fans_; }
  /// The name of an object, door, volume or mover that makes `clear` false; none if it is true.
  std::optional<std::string> obstacle(Vec3 from, Vec3 to, Blocks blocks);
  /// About the length of the route that takes no link.
  std::pair<Answer, double> measure_walk(const Ground& from, const Ground& to);
  /// Adds that route to `route`.
  Answer walk(const Ground& from, const Ground& to, Route& route);
  bool walks_straight(const Ground& from, const Ground& to) { return pathfinder_.is_straight(from, to); }
  /// As `Pathfinder::nearby`.
  const std::vector<NearbyGround>& navmesh_near(Vec3 point, double sideways_m, double vertical_m) {
    return pathfinder_.nearby(point, sideways_m, vertical_m);
  }
  std::optional<Vec3> floor_under_navmesh(Vec3 point);
  std::span<const Passage> passages() const { return links_.passages(); }
  /// The nearest within `most_m` that `suits`, if that is given. Higher ground counts as farther, so that
  /// the floor beside a crate comes before its top.
  std::optional<Ground> nearest_ground(Vec3 point, double most_m, const std::function<bool(const Ground&)>& suits = {});

  // Here, unlike on the navmesh, islands that links join count as one.
  int island_count(JoinedBy by = JoinedBy::AnyLink) const { return navmesh().island_count() - links_.joins(by); }
  int island_of(const Ground& ground, JoinedBy by = JoinedBy::AnyLink) const {
    return links_.joined_island(navmesh().island_of(ground.patch), by);
  }
  std::vector<WalkablePolygon> polygons(JoinedBy by = JoinedBy::AnyLink) const;

  Doors& doors() { return doors_; }
  const Level& level() const { return *level_; }
  const NavMesh& navmesh() const { return doors_.navmesh(); }
  double climb_m() const { return navmesh().settings().climb_cells * navmesh().settings().cell_height_m; }
  /// Since the last call.
  Cost take_cost() { return std::exchange(cost_, {}); }

 private:
  const Volume* blocking_volume(Vec3 from, Vec3 to, Blocks blocks) const;
  const Mover* blocking_mover_now(Vec3 from, Vec3 to, Blocks blocks) const {
    return movers_s ? blocking_mover(level_->geometry().movers, *movers_s, from, to, blocks) : nullptr;
  }
  bool across_a_wall(Vec3 point, Vec3 ground);

  std::shared_ptr<const Level> level_;
  /// The one that other threads share, where `doors_` may have a copy.
  std::shared_ptr<const NavMesh> shared_navmesh_;
  Shortcuts shortcuts_;
  Doors doors_;
  Pathfinder pathfinder_;
  /// With every door open. Made when it is first needed.
  std::optional<Pathfinder> open_ground_;
  GroundFollower ground_;
  LinkNetwork links_;
  std::vector<const Passage*> journey_;
  std::vector<Vec3> turns_;
  RayHints ray_hints_;
  FanCaster fans_{*level_, shortcuts_.vector_bits};
  // Of the triangles alone.
  Memo<bool> blocked_{shortcuts_.sharing};
  Memo<bool> inside_{shortcuts_.sharing};
  Memo<std::optional<Hit>> hits_{shortcuts_.sharing};
  Cost cost_;
};

}  // namespace lastseen
