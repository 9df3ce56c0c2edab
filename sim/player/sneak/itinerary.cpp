#include "player/sneak/itinerary.h"

namespace lastseen {

void Itinerary::shift(double seconds, size_t first) {
  for (Hop& hop : std::span(hops).subspan(first)) {
    hop.leave_s += seconds;
    hop.arrive_s += seconds;
  }
}

PlayerPath Itinerary::path(const RouteGraph& graph) const {
  PlayerPath made{{{start_s, graph[first_node(graph)].at(), Stance::Crouch}}};
  std::vector<Waypoint>& points = made.waypoints;
  for (const Hop& hop : hops) {
    // The first point stays a crouch, for the wait that a later start would add.
    if (points.size() == 1 || hop.leave_s > points.back().t + kRounding)
      points.push_back({std::max(hop.leave_s, points.back().t), points.back().at});
    const double moves_s = hop.leave_s + hop.opening_s.value_or(0);
    if (moves_s > hop.leave_s) points.push_back({moves_s, points.back().at, points.back().stance = Stance::Crouch});
    const Stance stance = points.back().stance = stance_of(hop.gait);
    const Vec3 end = graph[hop.to].at();
    if (const PlaceWay* way = hop.way(graph)) {
      double total_m = distance(points.back().at, way->bends.front()) + distance(way->bends.back(), end);
      for (size_t bend = 1; bend < way->bends.size(); ++bend)
        total_m += distance(way->bends[bend - 1], way->bends[bend]);
      for (const Vec3& bend : way->bends) {
        const double share = distance(points.back().at, bend) / total_m;
        if (share > kRounding && bend != end)
          points.push_back({points.back().t + share * (hop.arrive_s - moves_s), bend, stance});
      }
    }
    const Vec3 ahead = normalized(end - points.back().at);
    const auto [first_m, last_m] = hop.run_m;
    const double run_mps = graph.intruder().run_mps;
    if (first_m > 0) {
      points.back().stance = Stance::Stand;
      points.push_back({hop.leave_s + first_m / run_mps, points.back().at + ahead * first_m, stance});
    }
    if (last_m > 0) points.push_back({hop.arrive_s - last_m / run_mps, end - ahead * last_m, Stance::Stand});
    if (hop.arrive_s > points.back().t + kRounding) points.push_back({hop.arrive_s, end});
    points.back().stance = Stance::Crouch;
    // A little before it moves on, as the run acts on the next tick.
    if (hop.throws_at) made.throws.push_back({(hop.leave_s + hop.arrive_s) / 2, *hop.throws_at});
  }
  return made;
}

bool is_in_time_for_doors(std::span<const Hop> hops, const RouteGraph& graph, std::span<const DoorState> states,
                          double from_s, double to_s) {
  for (const Hop& hop : hops) {
    if (!hop.step || hop.step->gate < 0 || hop.opening_s) continue;
    const auto time_at = [&](double share) { return hop.leave_s + share * (hop.arrive_s - hop.leave_s); };
    const DoorState& first = doors_at(states, time_at(hop.doorway.min) + from_s);
    const DoorState& last = doors_at(states, time_at(hop.doorway.max) + to_s);
    for (const DoorState& state : std::span(&first, &last + 1)) {
      if (graph.is_barred(*hop.step, state.shut)) return false;
    }
  }
  return true;
}

bool is_clear_of_movers(const PlayerPath& path, const RouteGraph& graph, Range times, double later_s) {
  constexpr double kRoomM = 0.15;
  constexpr double kBetweenShiftsS = 0.1;
  for (const Mover& mover : graph.geometry().movers) {
    for (size_t next = 1; next < path.waypoints.size() && path.waypoints[next - 1].t < times.max; ++next) {
      const Waypoint& from = path.waypoints[next - 1];
      const Waypoint& to = path.waypoints[next];
      for (int shift = 0; shift * kBetweenShiftsS <= later_s; ++shift) {
        const Range shifted{from.t + shift * kBetweenShiftsS, to.t + shift * kBetweenShiftsS};
        if (!times_in_the_way(mover, graph.intruder().radius_m + kRoomM, from.at, to.at, shifted).empty()) return false;
      }
    }
  }
  return true;
}

}  // namespace lastseen
