#pragma once

#include "enemy/body.h"

namespace lastseen {

/// Sends the body along complete routes outside a search. These walks pay no budget.
/// Each call returns false, and leaves the body as it was, where there is no such route.
class Navigator {
 public:
  Navigator(const Context& context, Body& body) : context_(context), body_(body) {}

  /// To a place on the floor, such as a post, even if it is too close to a wall to be ground.
  bool walk_to_place(Vec3 place, std::string_view purpose);
  /// To the ground nearest `point`, stopping `short_m` before it.
  bool walk_toward(Vec3 point, double short_m, std::string_view purpose);
  /// To reachable ground near the middle of a region; with `claim`, to unclaimed ground, which it claims.
  bool walk_into(const Box& region, std::string_view purpose, bool claim = false);
  /// Of the route that a walk would take.
  std::optional<double> distance_to(const Ground& goal) {
    return find_route(goal) ? std::optional(route_.length_m) : std::nullopt;
  }

 private:
  bool find_route(const std::optional<Ground>& goal);
  void set_off(std::string_view purpose);

  const Context& context_;
  Body& body_;
  Route route_;
};

}  // namespace lastseen
