#include "player/footsteps.h"

#include "perception/hearing.h"

namespace lastseen {
namespace {

/// On the leg from this waypoint to the next. A wait and a jump are silent.
double loudness_from(const PlayerPath& path, size_t index) {
  const Waypoint& from = path.waypoints[index];
  const Waypoint& to = path.waypoints[index + 1];
  const double metres = horizontal_distance(from.at, to.at);
  return to.t > from.t && metres > kRounding ? footstep_loudness(metres / (to.t - from.t), from.stance) : 0;
}

/// At `t`, on the leg that starts at the waypoint `last`. It goes by the whole half second, so that to slow down or to
/// duck for that one moment hides nothing, and falls where the player last was that loud.
Footstep footstep_at(const PlayerPath& path, size_t last, double t) {
  const std::vector<Waypoint>& points = path.waypoints;
  const double since_s = t - kFootstepIntervalS;
  double sum = 0;
  double low_sum = 0;
  double moved_s = 0;
  for (size_t end = last + 1; end > 0 && points[end].t > since_s; --end) {
    const size_t leg = end - 1;
    const double loudness = loudness_from(path, leg);
    const double seconds = std::min(t, points[leg + 1].t) - std::max(since_s, points[leg].t);
    sum += loudness * seconds;
    low_sum += points[leg].stance == Stance::Stand ? 0 : loudness * seconds;
    moved_s += loudness > 0 ? seconds : 0;
  }
  const double mean = sum / moved_s;
  size_t leg = last;
  while (leg > 0 && points[leg].t > since_s && loudness_from(path, leg) < mean * (1 - 1e-6)) --leg;
  return {t, leg == last ? path.at(t, leg).at : points[leg + 1].at, mean, sum > 0 ? low_sum / sum : 0};
}

}  // namespace

std::optional<Footstep> next_footstep(const PlayerPath& path, double from_s, size_t& cursor, double moved_s) {
  path.at(from_s, cursor);
  double left_s = kFootstepIntervalS - moved_s;
  for (size_t leg = cursor; leg + 1 < path.waypoints.size(); ++leg) {
    if (loudness_from(path, leg) == 0) continue;
    const double start_s = std::max(from_s, path.waypoints[leg].t);
    const double end_s = path.waypoints[leg + 1].t;
    if (start_s + left_s <= end_s + kRounding) return footstep_at(path, leg, std::min(end_s, start_s + left_s));
    left_s -= end_s - start_s;
  }
  return std::nullopt;
}

}  // namespace lastseen
