#include "enemy/navigator.h"

#include "core/region.h"

namespace lastseen {
namespace {

void shorten(Route& route, double metres) {
  std::vector<Vec3>& corners = route.corners;
  while (corners.size() > 1 && metres > 0) {
    const Vec3 before = corners[corners.size() - 2];
    const double leg_m = distance(before, corners.back());
    if (route.link_from(corners.size() - 2) != nullptr) {
      if (leg_m > metres) return;
      route.links.pop_back();
    }
    route.length_m -= std::min(leg_m, metres);
    if (leg_m > metres) {
      corners.back() = lerp(corners.back(), before, metres / leg_m);
    } else {
      corners.pop_back();
    }
    metres -= leg_m;
  }
}

}  // namespace

bool Navigator::find_route(const std::optional<Ground>& goal, const WalkKind& kind) {
  had_route_ = false;
  if (!goal) return false;
  const std::optional<Ground> start = context_.level.ground_at(body_.footing());
  if (!start || context_.level.route_for(context_.traveller(kind.pace), *start, *goal, route_) != Answer::Yes)
    return false;
  route_.start_from(body_.footing());
  had_route_ = true;
  return true;
}

void Navigator::set_off(const WalkKind& kind) {
  const double speed_mps = kind.speed_mps.value_or(context_.preset.body.speed_at(kind.pace));
  context_.decision(event::Walk{route_.corners.back(), kind.purpose, route_.length_m, speed_mps});
  body_.follow(route_, speed_mps, kInfinity);
}

void Navigator::stop_short(double metres) {
  if (metres <= 0) return;
  shorten(route_, metres);
  // The new end lies on a straight line between two corners, which on stairs is not the floor.
  Vec3& end = route_.corners.back();
  if (const auto ground = context_.level.project(end, context_.preset.body.height_m)) end.y = ground->at.y;
}

bool Navigator::walk_to_place(Vec3 place, const WalkKind& kind, double short_m) {
  if (!find_route(context_.level.ground_at(place), kind)) return false;
  // A door may have shut on it.
  if (route_.corners.back() == place || !context_.level.inside_solid(raised(place, 0.5))) route_.extend_to(place);
  if (short_m > 0 && route_.length_m <= short_m + kRounding) return true;
  stop_short(short_m);
  set_off(kind);
  return true;
}

bool Navigator::walk_toward(Vec3 point, double short_m, const WalkKind& kind) {
  const double vertical_m = context_.preset.search.vertical_allowance_m;
  if (!find_route(context_.level.project(point, vertical_m), kind)) return false;
  const double cut_m = short_m - horizontal_distance(route_.corners.back(), point);
  if (route_.length_m <= std::max(0.0, cut_m) + kRounding) return false;
  stop_short(cut_m);
  set_off(kind);
  return true;
}

bool Navigator::walk_near(Vec3 point, double reach_m, const WalkKind& kind) {
  // The first is fine enough to find the nearest edge, and the second reaches across a platform.
  for (const double across_m : {4.0, 16.0}) {
    const auto reachable = [&](const Ground& ground) { return find_route(ground, kind); };
    if (!find_ground_in(context_.level, cube_about(point, across_m), body_.feet().y, reachable)) continue;
    // The places that are tried move with the point, and it must not shuffle from one to the next.
    constexpr double kWorthAWalkM = 0.1;
    const double apart_m = distance(route_.corners.back(), point);
    const double gain_m = distance(body_.feet(), point) - apart_m;
    if (gain_m < kWorthAWalkM) return false;
    // Or else it would run from side to side of a block on which the player paces.
    constexpr double kWorthAnyWalkM = 5;
    if (apart_m <= reach_m || gain_m >= std::min(route_.length_m / 2, kWorthAnyWalkM)) {
      set_off(kind);
    } else if (!body_.strafing()) {
      return false;
    }
    body_.strafe(point);
    return true;
  }
  return false;
}

bool Navigator::walk_to_shut_door(Vec3 place, const WalkKind& kind) {
  const std::optional<Ground> start = context_.level.ground_at(body_.footing());
  const std::optional<ShutDoor> door =
      start ? context_.level.shut_door_on_way(context_.traveller(kind.pace), *start, place) : std::nullopt;
  // The way to each new place meets a wide door at another point.
  constexpr double kAtTheDoorM = 2;
  if (!door || !find_route(door->front, kind) || (route_.length_m < kAtTheDoorM && !body_.walking())) return false;
  set_off(kind);
  return true;
}

bool Navigator::walk_into(const Box& region, const WalkKind& kind, bool claim) {
  Claims& claims = context_.squad.claims;
  had_route_ = false;
  const auto goal = find_ground_in(context_.level, region, body_.feet().y, [&](const Ground& ground) {
    return !(claim && claims.taken_by_another(context_.enemy, ground.at)) && find_route(ground, kind);
  });
  if (!goal) return false;
  if (claim) claims.claim(context_.enemy, goal->at);
  set_off(kind);
  return true;
}

}  // namespace lastseen
