#pragma once

#include "study/calibrate/routine_fit.h"

// Lays patrol points over a part of a log: one where the guard stops, and one where it leaves the route that ours would
// take.
namespace lastseen {

/// At even steps.
struct LoggedPart {
  std::vector<RecordedWalk::Pose> poses;
  /// For each step from one pose to the next.
  std::vector<bool> stands;
};

struct LaidPoints {
  std::vector<PatrolPoint> points;
  /// For each: the length of the way to it, and when it is reached.
  std::vector<double> lengths_m;
  std::vector<double> arrivals_s;
  /// Of those that have none of their own.
  double speed_mps = 1;
};

/// `round` starts as the guard sets off, if it ever stops. With `own_speeds` there is also a point where it changes its
/// pace. Each is unset if our guard cannot walk there.
std::optional<LaidPoints> lay_round(const LoggedPart& round, bool own_speeds, const Post& post,
                                    const RoutineTrial& trial, World& world);
/// From the post to `join`, which `part` ends with a walk to.
std::optional<LaidPoints> lay_lead_in(const LoggedPart& part, Vec3 join, double speed_mps, const Post& post,
                                      const RoutineTrial& trial, World& world);

/// As a guard on patrol takes it.
std::optional<Route> route_between(World& world, Vec3 from, Vec3 to);

}  // namespace lastseen
