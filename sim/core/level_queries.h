#pragma once

#include <cstdint>
#include <optional>

#include "core/clock.h"
#include "core/route.h"

namespace lastseen {

/// Unknown means that the search for a route ran out of room. It admits nothing.
enum class Answer { No, Yes, Unknown };

/// What stops a ray: what stops a body, or what a calm or an alerted enemy cannot see through.
enum class Blocks { Walking, Sight, AlertedSight };

struct Hit {
  Vec3 at;
  /// Of unit length, on the surface's front side.
  Vec3 normal;
  /// The level's number for the object.
  int object = 0;
};

/// A place on the real floor with room for the body.
struct Ground {
  Vec3 at;
  /// The level's own handle, which saves it a second look-up when it is asked for a route.
  std::uint64_t patch = 0;
};

struct ShutDoor {
  size_t door = 0;
  /// Where one can stand in front of it, if anywhere.
  std::optional<Ground> front;
};

/// How far `LevelQueries::project` may move a point sideways (S5).
inline constexpr double kProjectionReachM = 0.75;

struct Places;

/// All that the mind knows of a level, for one body size. No answer may depend on a player.
class LevelQueries {
 public:
  virtual ~LevelQueries() = default;

  /// Whether nothing lies between the two points. Heeds doors, and for sight also volumes.
  virtual bool clear(Vec3 from, Vec3 to, Blocks blocks) = 0;
  /// The first surface or shut door, met from either side.
  virtual std::optional<Hit> first_hit(Vec3 from, Vec3 to, Blocks blocks) = 0;
  virtual bool inside_solid(Vec3 point) = 0;
  /// The first surface straight down from `above_m` over `point` to `below_m` under it.
  virtual std::optional<Vec3> floor(Vec3 point, double above_m, double below_m) = 0;
  /// The same, but a foot spans a narrow gap.
  virtual std::optional<Vec3> foothold(Vec3 point, double above_m, double below_m) = 0;
  /// The nearest ground within kProjectionReachM sideways, never across a wall, and about `vertical_m` up or down.
  virtual std::optional<Ground> project(Vec3 point, double vertical_m) = 0;
  /// Yes only for a route that reaches `to`, over the links that are open to `who`.
  virtual Answer route_for(const Traveller& who, const Ground& from, const Ground& to, Route& route) = 0;
  /// The same answer, sooner for not laying out the route.
  virtual Answer reaches(const Traveller& who, const Ground& from, const Ground& to) = 0;
  /// The first on the route that would lead there if every door were open.
  virtual std::optional<ShutDoor> shut_door_on_way(const Traveller& who, const Ground& from, Vec3 to) = 0;
  /// What shadows and hiding places leave of the range at which someone who stands there is seen.
  virtual double visibility_at(Vec3 feet) = 0;
  /// The ground as a graph.
  virtual const Places& places() = 0;
  /// By the numbers in `Places::gates`.
  virtual bool door_is_shut(size_t door) = 0;
  /// Changes whenever a route may have changed.
  virtual int geometry_version() const = 0;

  // The answers above go by what the enemy knows of the level. These differ from them where that may be out of date.

  /// Changes whenever any of those answers may have changed.
  virtual int knowledge_version() const { return geometry_version(); }
  /// `clear` for a look that it really took, which also meets movers, and doors that have shut unseen.
  virtual bool in_view(Vec3 from, Vec3 to, Blocks blocks, Tick /*taken*/) { return clear(from, to, blocks); }
  /// Whether `is_held_by_door` can ever be true.
  virtual bool has_doors_to_try() const { return false; }
  /// Whether a shut door holds up a body that is about to walk this line. Ask on each tick: the body then opens the
  /// door, or learns that it cannot.
  virtual bool is_held_by_door(Vec3 /*from*/, Vec3 /*to*/) { return false; }

  /// Where routes start for someone who stands at `feet`, which may be too close to a wall to be ground itself.
  std::optional<Ground> ground_at(Vec3 feet) { return project(feet, 0.5); }
};

}  // namespace lastseen
