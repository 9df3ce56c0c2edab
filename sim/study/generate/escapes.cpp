#include "study/generate/escapes.h"

#include "core/angles.h"
#include "core/preset.h"
#include "core/rounding.h"

namespace lastseen {
namespace {

constexpr double kFarthestCoverM = 10;
constexpr double kClearOfGuardM = 2;
constexpr std::array kBodyShares{0.95, 0.55, 0.2};

double in_tenths(double value) { return round_to_parts(value, 10); }

double distance_to_leg(Vec3 point, Vec3 from, Vec3 to) {
  const Vec3 leg = to - from;
  return distance(point, lerp(from, to, std::clamp(dot(point - from, leg) / dot(leg, leg), 0.0, 1.0)));
}

}  // namespace

EscapePlanner::EscapePlanner(World& world, const PlayArea& area, Vec3 guard, Random& random)
    : world_(world), area_(area), guard_(guard), eye_(raised(guard, BodySettings{}.eye_height_m)), random_(random) {}

bool EscapePlanner::in_view(Vec3 feet) {
  return std::ranges::all_of(kBodyShares, [&](double share) {
    return world_.line_of_sight(eye_, raised(feet, share * height_of(Stance::Stand))) == Answer::Yes;
  });
}

bool EscapePlanner::glimpsed(Vec3 feet, Stance stance) {
  return std::ranges::any_of(kBodyShares, [&](double share) {
    return world_.line_of_sight(eye_, raised(feet, share * height_of(stance))) != Answer::No;
  });
}

bool EscapePlanner::hidden(Vec3 feet, Stance stance) {
  const Vec3 aside = cross(normalized(horizontal(feet - eye_)), {0, 0.3, 0});
  return !glimpsed(feet, stance) && !glimpsed(feet + aside, stance) && !glimpsed(feet - aside, stance);
}

bool EscapePlanner::find_route(const Ground& from, const Ground& to) {
  if (world_.route_for(kRunningPlayer, from, to, route_) != Answer::Yes || route_.corners.size() < 2) return false;
  return std::ranges::adjacent_find(route_.corners, [&](Vec3 first, Vec3 second) {
           return distance_to_leg(guard_, first, second) < kClearOfGuardM;
         }) == route_.corners.end();
}

bool EscapePlanner::route_stays_hidden() {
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

std::optional<Ground> EscapePlanner::nearest_cover(const Ground& start, Stance stance) {
  constexpr int kDirections = 24;
  std::optional<Ground> nearest;
  double nearest_m = kFarthestCoverM;
  for (int ring_m = 1; ring_m < nearest_m; ++ring_m) {
    const double turn = random_.unit();
    for (int direction = 0; direction < kDirections; ++direction) {
      const Vec3 point = start.at + direction_of(360 * (direction + turn) / kDirections) * ring_m;
      // Most places are in plain view, and a ray costs less than finding their ground.
      if (in_view(point)) continue;
      const std::optional<Ground> place = area_.settle(world_, point);
      if (!place || !hidden(place->at, stance) || !find_route(start, *place) || route_.length_m >= nearest_m) continue;
      nearest = place;
      nearest_m = route_.length_m;
    }
  }
  return nearest;
}

std::optional<Ground> EscapePlanner::onward(const Ground& from, double least_m, double most_m, double yaw_deg,
                                            double spread_deg) {
  for (int attempt = 0; attempt < 24; ++attempt) {
    const Vec3 direction = direction_of(yaw_deg + random_.between(-spread_deg, spread_deg));
    const std::optional<Ground> place =
        area_.settle(world_, from.at + direction * random_.between(0.7 * least_m, most_m));
    if (place && hidden(place->at, Stance::Stand) && find_route(from, *place) && route_.length_m >= least_m &&
        route_.length_m <= most_m && route_stays_hidden()) {
      return place;
    }
  }
  return std::nullopt;
}

std::optional<EscapePath> EscapePlanner::plan(PlayerKind kind, const Ground& start) {
  const bool stays_at_cover = kind == PlayerKind::Hide || kind == PlayerKind::Peek;
  const Stance stance = stays_at_cover ? Stance::Crouch : Stance::Stand;
  const std::optional<Ground> cover = nearest_cover(start, kind == PlayerKind::Hide ? stance : Stance::Stand);
  if (!cover) return std::nullopt;
  EscapePath escape{
      {{start, in_tenths(random_.between(0.5, 1))}, {*cover}}, in_tenths(random_.between(3.5, 5.5)), stance};
  if (kind == PlayerKind::Peek) {
    // Low cover that hides a standing player's head may still leave a gap for a crouching one.
    if (!hidden(cover->at, stance)) return std::nullopt;
    escape.stops.back().wait_s = in_tenths(random_.between(0.5, 1.5));
    escape.stops.push_back({start, in_tenths(random_.between(0.3, 0.6))});
    escape.stops.push_back({*cover});
    if (const auto deeper = onward(*cover, 2, 6, 0, 180)) escape.stops.push_back({*deeper});
  } else if (kind == PlayerKind::Flee) {
    const std::optional<Ground> far = onward(*cover, 6, 16, yaw_of(cover->at - guard_), 90);
    if (!far) return std::nullopt;
    escape.stops.push_back({*far});
  } else if (kind == PlayerKind::DoubleBack) {
    // The feint carries on the way that the guard saw; the last leg goes against it.
    const double seen_yaw_deg = yaw_of(cover->at - start.at);
    const std::optional<Ground> feint = onward(*cover, 1.5, 4, seen_yaw_deg, 60);
    const std::optional<Ground> back = feint ? onward(*feint, 3, 10, seen_yaw_deg + 180, 70) : std::nullopt;
    if (!back) return std::nullopt;
    escape.stops.push_back({*feint});
    escape.stops.push_back({*back});
  }
  return escape;
}

}  // namespace lastseen
