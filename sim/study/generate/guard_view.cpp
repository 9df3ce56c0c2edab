#include "study/generate/guard_view.h"

#include "core/sight_check.h"

namespace lastseen {
namespace {

constexpr double kFarthestCoverM = 10;
constexpr double kClearOfGuardM = 2;
constexpr std::array kBodyShares{0.95, 0.55, 0.2};

double distance_to_leg(Vec3 point, Vec3 from, Vec3 to) {
  const Vec3 leg = to - from;
  return distance(point, lerp(from, to, std::clamp(dot(point - from, leg) / dot(leg, leg), 0.0, 1.0)));
}

}  // namespace

bool GuardView::in_view(Vec3 feet, Stance stance) {
  return std::ranges::all_of(kBodyShares, [&](const double& share) {
    return check_sight(AllRoundSight(), {eye_}, {feet, height_of(stance), {&share, 1}}, rays_in(world_)).seen();
  });
}

bool GuardView::glimpsed(Vec3 feet, Stance stance) {
  const Sensor sensor{.eye = eye_, .alerted = true};
  return check_sight(AllRoundSight(), sensor, {feet, height_of(stance), kBodyShares}, rays_in(world_)).seen();
}

bool GuardView::hidden(Vec3 feet, Stance stance) {
  const Vec3 aside = cross(normalized(horizontal(feet - eye_)), {0, 0.3, 0});
  return !glimpsed(feet, stance) && !glimpsed(feet + aside, stance) && !glimpsed(feet - aside, stance);
}

std::optional<double> GuardView::route_m(const Ground& from, const Ground& to) {
  if (world_.route_for(kRunningPlayer, from, to, route_) != Answer::Yes || route_.corners.size() < 2)
    return std::nullopt;
  const auto too_close = std::ranges::adjacent_find(
      route_.corners, [&](Vec3 first, Vec3 second) { return distance_to_leg(feet_, first, second) < kClearOfGuardM; });
  return too_close == route_.corners.end() ? std::optional(route_.length_m) : std::nullopt;
}

bool GuardView::route_stays_hidden() {
  for (size_t corner = 1; corner < route_.corners.size(); ++corner) {
    const Vec3 from = route_.corners[corner - 1];
    const Vec3 to = route_.corners[corner];
    const int steps = 1 + static_cast<int>(distance(from, to) / 0.5);
    for (int step = 1; step <= steps; ++step) {
      if (glimpsed(lerp(from, to, static_cast<double>(step) / steps), Stance::Stand)) return false;
    }
  }
  return true;
}

std::optional<Ground> GuardView::nearest_cover(const Ground& start, Stance stance, Random& random) {
  constexpr int kDirections = 24;
  std::optional<Ground> nearest;
  double nearest_m = kFarthestCoverM;
  for (int ring_m = 1; ring_m < nearest_m; ++ring_m) {
    const double turn = random.unit();
    for (int direction = 0; direction < kDirections; ++direction) {
      const Vec3 point = start.at + direction_of(360 * (direction + turn) / kDirections) * ring_m;
      // Most places are in plain view, and a ray costs less than finding their ground.
      if (in_view(point)) continue;
      const std::optional<Ground> place = settle(point);
      if (!place || !hidden(place->at, stance) || route_m(start, *place).value_or(kInfinity) >= nearest_m) continue;
      nearest = place;
      nearest_m = route_.length_m;
    }
  }
  return nearest;
}

}  // namespace lastseen
