#pragma once

#include "io/scenario/reading.h"

namespace lastseen {

/// Where feet typed at `at` stand: on the first floor from 0.5 m above it to 2 m below.
std::optional<Vec3> floor_of_typed(const Level& level, Vec3 at);

/// Puts a scenario's positions on the ground of one body, and says where one could stand instead.
class Placer {
 public:
  /// Whether a route joins a place to where the actor comes from. If it is not given, any ground will do.
  using Reachable = std::function<bool(const Ground&)>;

  Placer(const ScenarioReading& reading, const BodySettings& body) : reading_(reading), body_(body) {}

  const BodySettings& body() const { return body_; }
  /// With every door open. Null if the level had a mistake or cannot be baked.
  World* world();
  /// There must be a level.
  bool is_in_a_solid(Vec3 point);

  /// `at` if it is on reachable ground, or else the nearest such ground within the scenario's `snap_m`, if any.
  Vec3 snapped(const Node& node, Vec3 at, const Reachable& reachable = {});
  /// As `floor_of_typed`; none, or one in a solid, is a mistake.
  std::optional<Vec3> on_floor(const Node& node, Vec3 at, const Reachable& reachable = {});
  /// Both of those, for a position that nobody has to reach.
  std::optional<Vec3> place(const Key<Position>& key);
  /// A mistake about where something stands. The message gets the nearest good place.
  void refuse(const Node& node, Vec3 at, const std::string& why, const Reachable& reachable = {});
  /// The end of a message that names that place.
  std::string hint(Vec3 at, const Reachable& reachable = {});

 private:
  const ScenarioReading& reading_;
  BodySettings body_;
  std::optional<std::shared_ptr<World>> world_;
};

/// Of a route that the search gave up on.
inline constexpr std::string_view kRouteTooLong =
    "is too long or too winding for the route finder; add a point on the way";

}  // namespace lastseen
