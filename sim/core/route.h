#pragma once

#include <optional>
#include <vector>

#include "core/lists.h"
#include "core/vec3.h"

namespace lastseen {

/// A leg of a route that leaves the ground: a drop, a ladder, a vault or a vent.
struct RouteLink {
  Vec3 from;
  /// The way leads through this point, though its length counts as that of the straight line.
  Vec3 bend;
  Vec3 to;
  /// Unset for the traveller's own speed.
  std::optional<double> time_s;
  /// Which of the route's corners `from` is.
  size_t corner = 0;

  /// How far one would walk in the time that it takes.
  double cost_m(double speed_mps) const { return time_s ? *time_s * speed_mps : distance(from, to); }
  /// The share of the way that lies before the bend.
  double bend_share() const { return distance(from, bend) / (distance(from, bend) + distance(bend, to)); }
  /// For a share above 0 and below 1.
  Vec3 at(double share) const {
    const double before = bend_share();
    return share < before ? lerp(from, bend, share / before) : lerp(bend, to, (share - before) / (1 - before));
  }
};

struct Route {
  /// On the real floor, from the start to the goal.
  std::vector<Vec3> corners;
  double length_m = 0;
  std::vector<RouteLink> links{};

  /// Adds a walk from `from` to the route's start.
  void start_from(Vec3 from) {
    if (from == corners.front()) return;
    length_m += distance(from, corners.front());
    corners.insert(corners.begin(), from);
    for (RouteLink& link : links) ++link.corner;
  }
  void extend_to(Vec3 to) {
    if (!corners.empty() && to == corners.back()) return;
    if (!corners.empty()) length_m += distance(corners.back(), to);
    corners.push_back(to);
  }
  void extend_over(const RouteLink& link) {
    extend_to(link.from);
    links.emplace_back(link).corner = corners.size() - 1;
    extend_to(link.to);
  }
  void clear() {
    corners.clear();
    length_m = 0;
    links.clear();
  }

  /// Null if the leg that starts at this corner is walked.
  const RouteLink* link_from(size_t corner) const { return find_item(links, corner, &RouteLink::corner); }
  /// How far one would walk in the time that it takes.
  double cost_m(double speed_mps) const {
    double metres = length_m;
    for (const RouteLink& link : links) metres += link.cost_m(speed_mps) - distance(link.from, link.to);
    return metres;
  }
};

/// Whom a route is for. It decides which links are open, and whether a slow one is worth taking.
struct Traveller {
  bool is_player = false;
  double speed_mps = 0;
};

/// A player whose speed is not known.
inline constexpr Traveller kRunningPlayer{true, 4.5};

}  // namespace lastseen
