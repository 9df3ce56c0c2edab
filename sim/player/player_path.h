#pragma once

#include <vector>

#include "core/level_queries.h"
#include "perception/player_state.h"

namespace lastseen {

struct Waypoint {
  double t = 0;
  Vec3 at;
  /// From this waypoint on.
  Stance stance = Stance::Stand;
};

struct Throw {
  double t = 0;
  /// Where it lands.
  Vec3 at;
};

/// Straight lines between waypoints, whose times never fall. Two with one time are a jump.
/// The player is at the first before its time, and at the last after it.
struct PlayerPath {
  std::vector<Waypoint> waypoints;
  /// By time.
  std::vector<Throw> throws{};

  /// `cursor` starts at 0, and keeps the place between calls whose `t` does not fall.
  Waypoint at(double t, size_t& cursor) const;
  Waypoint at(double t) const {
    size_t cursor = 0;
    return at(t, cursor);
  }

  /// Seen from above, at the time that `at` last gave `cursor` for.
  double speed_mps(double t, size_t cursor) const;

  /// Whether a jump lies between the places of two cursors.
  bool jumps(size_t from_cursor, size_t to_cursor) const;

  /// Drops all that comes after `t`. `cursor` is as for `at`.
  void end_at(double t, size_t cursor = 0);
  /// Stands still at `t`, and does all the rest so much later. `cursor` is as for `at`.
  void hold_up(double t, double seconds, size_t cursor);
  /// Does all from the waypoint `first` on so much later, but no earlier than the one before.
  void shift(double seconds, size_t first = 0);
  /// Adds a walk from the last waypoint that follows the real floor along `route`.
  void walk(LevelQueries& level, const Route& route, double speed_mps, const BodySettings& body);
};

}  // namespace lastseen
