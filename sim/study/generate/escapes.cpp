#include "study/generate/guard_view.h"
#include "study/generate/player_script.h"

namespace lastseen {

namespace {

/// A hidden place that a hidden route of `least_m` to `most_m` leads to, at most `spread_deg` off `yaw_deg`.
std::optional<Ground> onward(GuardView& guard, Random& random, const Ground& from, double least_m, double most_m,
                             double yaw_deg, double spread_deg) {
  for (int attempt = 0; attempt < 24; ++attempt) {
    const Vec3 direction = direction_of(yaw_deg + random.between(-spread_deg, spread_deg));
    const std::optional<Ground> place = guard.settle(from.at + direction * random.between(0.7 * least_m, most_m));
    if (!place || !guard.hidden(place->at, Stance::Stand)) continue;
    const std::optional<double> route_m = guard.route_m(from, *place);
    if (route_m >= least_m && route_m <= most_m && guard.route_stays_hidden()) return place;
  }
  return std::nullopt;
}

}  // namespace

std::optional<PlayerScript> plan_escape(PlayerKind kind, const Ground& start, GuardView& guard, Random& random) {
  const bool stays_at_cover = kind == PlayerKind::Hide || kind == PlayerKind::Peek;
  const Stance stance = stays_at_cover ? Stance::Crouch : Stance::Stand;
  const std::optional<Ground> cover =
      guard.nearest_cover(start, kind == PlayerKind::Hide ? stance : Stance::Stand, random);
  if (!cover) return std::nullopt;
  PlayerScript escape{{{start, tenths_between(random, 0.5, 1)}, {*cover}}, tenths_between(random, 3.5, 5.5), stance};
  if (kind == PlayerKind::Peek) {
    // Low cover that hides a standing player's head may still leave a gap for a crouching one.
    if (!guard.hidden(cover->at, stance)) return std::nullopt;
    escape.stops.back().wait_s = tenths_between(random, 0.5, 1.5);
    escape.stops.push_back({start, tenths_between(random, 0.3, 0.6)});
    escape.stops.push_back({*cover});
    if (const auto deeper = onward(guard, random, *cover, 2, 6, 0, 180)) escape.stops.push_back({*deeper});
  } else if (kind == PlayerKind::Flee || kind == PlayerKind::Far) {
    const double away_deg = yaw_of(cover->at - guard.feet());
    const std::optional<Ground> far = kind == PlayerKind::Flee ? onward(guard, random, *cover, 6, 16, away_deg, 90)
                                                               : onward(guard, random, *cover, 14, 28, away_deg, 120);
    if (!far) return std::nullopt;
    escape.stops.push_back({*far});
    if (kind == PlayerKind::Far) escape.last_stance = Stance::Crouch;
  } else if (kind == PlayerKind::DoubleBack) {
    // The feint carries on the way that the guard saw; the last leg goes against it.
    const double seen_yaw_deg = yaw_of(cover->at - start.at);
    const std::optional<Ground> feint = onward(guard, random, *cover, 1.5, 4, seen_yaw_deg, 60);
    const std::optional<Ground> back =
        feint ? onward(guard, random, *feint, 3, 10, seen_yaw_deg + 180, 70) : std::nullopt;
    if (!back) return std::nullopt;
    escape.stops.push_back({*feint});
    escape.stops.push_back({*back});
  }
  return escape;
}

}  // namespace lastseen
