#pragma once

#include "search/body.h"

namespace lastseen {

/// Why an enemy walks outside a search.
struct WalkKind {
  /// In a trace.
  std::string_view purpose;
  Pace pace = Pace::Patrol;
  /// In place of the pace's.
  std::optional<double> speed_mps;

  WalkKind at(std::optional<double> own_mps) const { return {purpose, pace, own_mps}; }
};

inline constexpr WalkKind kPatrolling{"patrol", Pace::Patrol};
inline constexpr WalkKind kReturning{"return", Pace::Patrol};
inline constexpr WalkKind kGoingToAssignment{"assignment", Pace::Patrol};
inline constexpr WalkKind kApproaching{"approach", Pace::Investigate};
inline constexpr WalkKind kChasing{"chase", Pace::Chase};
inline constexpr WalkKind kGoingToFire{"firing_position", Pace::Chase};

/// Sends the body along complete routes outside a search. These walks pay no budget.
/// Each call returns false, and leaves the body as it was, where there is no such route.
class Navigator {
 public:
  Navigator(const Context& context, Body& body) : context_(context), body_(body) {}

  /// To a place on the floor, such as a post, even if it is too close to a wall to be ground. It stops
  /// `short_m` before it.
  bool walk_to_place(Vec3 place, const WalkKind& kind, double short_m = 0);
  /// To the ground nearest `point`, stopping `short_m` before it.
  bool walk_toward(Vec3 point, double short_m, const WalkKind& kind);
  /// To the reachable ground nearest a point that no route leads to, such as the foot of a crate. It faces the point
  /// on the way. It makes no long way round to come a little nearer, unless that brings the point within `reach_m`.
  bool walk_near(Vec3 point, double reach_m, const WalkKind& kind);
  /// To the shut door that bars the way to a place.
  bool walk_to_shut_door(Vec3 place, const WalkKind& kind);
  /// To reachable ground near the middle of a region; with `claim`, to unclaimed ground, which it claims.
  bool walk_into(const Box& region, const WalkKind& kind, bool claim = false);
  /// Of the route that a walk would take; infinite without one.
  double distance_to(const std::optional<Ground>& goal, const WalkKind& kind) {
    return find_route(goal, kind) ? route_.length_m : kInfinity;
  }
  /// Whether the last call found a route, though it may have had no need to walk it.
  bool had_route() const { return had_route_; }

 private:
  bool find_route(const std::optional<Ground>& goal, const WalkKind& kind);
  void stop_short(double metres);
  void set_off(const WalkKind& kind);

  const Context& context_;
  Body& body_;
  Route route_;
  bool had_route_ = false;
};

}  // namespace lastseen
