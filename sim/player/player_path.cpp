#include "player/player_path.h"

#include "core/stride.h"

namespace lastseen {

Waypoint PlayerPath::at(double t, size_t& cursor) const {
  while (cursor + 1 < waypoints.size() && waypoints[cursor + 1].t <= t + kRounding) ++cursor;
  const Waypoint& from = waypoints[cursor];
  if (cursor + 1 == waypoints.size() || t <= from.t) return {t, from.at, from.stance};
  const Waypoint& to = waypoints[cursor + 1];
  return {t, lerp(from.at, to.at, (t - from.t) / (to.t - from.t)), from.stance};
}

double PlayerPath::speed_mps(double t, size_t cursor) const {
  const Waypoint& from = waypoints[cursor];
  if (cursor + 1 == waypoints.size() || t < from.t - kRounding) return 0;
  const Waypoint& to = waypoints[cursor + 1];
  return horizontal_distance(from.at, to.at) / (to.t - from.t);
}

bool PlayerPath::jumps(size_t from_cursor, size_t to_cursor) const {
  for (size_t index = from_cursor; index < to_cursor; ++index) {
    if (waypoints[index].t == waypoints[index + 1].t && waypoints[index].at != waypoints[index + 1].at) return true;
  }
  return false;
}

void PlayerPath::end_at(double t, size_t cursor) {
  const Waypoint here = at(t, cursor);
  waypoints.resize(cursor + 1);
  if (waypoints.back().t < t) waypoints.push_back(here);
  std::erase_if(throws, [&](const Throw& each) { return each.t > t + kRounding; });
}

void PlayerPath::hold_up(double t, double seconds, size_t cursor) {
  const Waypoint here = at(t, cursor);
  const Waypoint start{std::max(t, waypoints[cursor].t), here.at, here.stance};
  waypoints.insert(waypoints.begin() + static_cast<std::ptrdiff_t>(cursor) + 1, 2, start);
  shift(seconds, cursor + 2);
}

void PlayerPath::shift(double seconds, size_t first) {
  const double earliest_s = first > 0 ? waypoints[first - 1].t : -kInfinity;
  for (Waypoint& point : std::span(waypoints).subspan(first)) point.t = std::max(point.t + seconds, earliest_s);
  for (Throw& each : throws) {
    if (each.t > earliest_s) each.t = std::max(each.t + seconds, earliest_s);
  }
}

void PlayerPath::walk(LevelQueries& level, const Route& route, double speed_mps, const BodySettings& body) {
  const Stance stance = waypoints.back().stance;
  const Stride footing(body);
  for (size_t corner = 1; corner < route.corners.size(); ++corner) {
    const Waypoint start = waypoints.back();
    if (const RouteLink* link = route.link_from(corner - 1)) {
      const double time_s = link->cost_m(speed_mps) / speed_mps;
      waypoints.push_back({start.t + time_s * link->bend_share(), link->bend, stance});
      waypoints.push_back({start.t + time_s, link->to, stance});
      continue;
    }
    const Vec3 end = route.corners[corner];
    const double leg_m = distance(start.at, end);
    const int strides = std::max(1, static_cast<int>(std::ceil(leg_m / kStrideM)));
    for (int stride = 1; stride <= strides; ++stride) {
      const double share = static_cast<double>(stride) / strides;
      const Vec3 at = stride == strides ? end : footing.to(level, waypoints.back().at, lerp(start.at, end, share));
      const bool still_level =
          stride > 1 && waypoints.back().at.y == at.y && waypoints[waypoints.size() - 2].at.y == at.y;
      if (still_level) waypoints.pop_back();
      waypoints.push_back({start.t + leg_m * share / speed_mps, at, stance});
    }
  }
}

}  // namespace lastseen
