#include "study/generate/guard_view.h"
#include "study/generate/player_script.h"

namespace lastseen {

namespace {

struct Manner {
  Stance stance = Stance::Stand;
  Range speed_mps;
};

constexpr std::array<Manner, 3> kManners{
    {{Stance::Stand, {1.2, 1.8}}, {Stance::Crouch, {0.8, 1.5}}, {Stance::Stand, {3.5, 5.5}}}};

/// Outside any cone of up to 260 degrees, even for an enemy whose yaw is 40 degrees off the mark.
std::optional<Ground> place_behind(GuardView& guard, Vec3 mark, Random& random) {
  const Vec3 direction = direction_of(yaw_of(mark - guard.feet()) + random.between(170, 190));
  return guard.settle(guard.feet() + direction * random.between(4, 8));
}

std::optional<Ground> place_beyond(GuardView& guard, Vec3 start, Vec3 mark, bool across, Random& random) {
  constexpr double kNearGuardM = 2.5;
  const Vec3 outward = normalized(horizontal(mark - guard.feet()));
  if (!across) {
    const Vec3 near = guard.feet() + outward * random.between(kNearGuardM, kNearGuardM + 1);
    const std::optional<Ground> on_own_level = guard.settle(near);
    return on_own_level ? on_own_level : guard.settle({near.x, mark.y, near.z});
  }
  const Vec3 aside = cross(outward, {0, 1, 0});
  return guard.settle(mark + aside * std::copysign(random.between(2, 8), dot(mark - start, aside)));
}

}  // namespace

std::optional<PlayerScript> plan_approach(size_t number, const Ground& mark, bool from_behind, GuardView& guard,
                                          Random& random) {
  const Manner& manner = kManners[number % kManners.size()];
  if (!guard.in_view(mark.at, manner.stance)) return std::nullopt;
  const std::optional<Ground> start =
      from_behind ? place_behind(guard, mark.at, random) : guard.nearest_cover(mark, Stance::Stand, random);
  if (!start) return std::nullopt;
  PlayerScript script{
      {{*start}}, tenths_between(random, manner.speed_mps.min, manner.speed_mps.max), manner.stance, manner.stance};
  if (from_behind) {
    const Vec3 side = direction_of(yaw_of(mark.at - guard.feet()) + (random.below(2) == 0 ? 90 : -90));
    const std::optional<Ground> flank = guard.settle(guard.feet() + side * random.between(4, 8));
    if (!flank) return std::nullopt;
    script.stops.push_back({*flank});
  }
  const bool across = number / kManners.size() % 2 == 0;
  const std::optional<Ground> end = place_beyond(guard, script.stops.back().ground.at, mark.at, across, random);
  if (!end) return std::nullopt;
  script.stops.insert(script.stops.end(), {{mark}, {*end}});
  // A long way round is another manoeuvre than the one that was asked for.
  const auto is_detour = [&](const Stop& from, const Stop& to) {
    return guard.route_m(from.ground, to.ground).value_or(kInfinity) > 2 * distance(from.ground.at, to.ground.at) + 2;
  };
  return std::ranges::adjacent_find(script.stops, is_detour) == script.stops.end() ? std::optional(script)
                                                                                   : std::nullopt;
}

}  // namespace lastseen
