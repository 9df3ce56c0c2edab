#pragma once

#include "core/preset.h"

namespace lastseen {

inline constexpr int kMostMargin = 3;

/// How much keener than its preset an enemy is taken to be.
struct Widening {
  /// Of the player, to each side.
  double width_m = 0;
  /// The share by which sight, hearing and touch reach further.
  double reach = 0;
  double angle_deg = 0;
  /// Whether the feet, the middle and the top of the head are tested too.
  bool whole_body = false;
};

/// Its body stays as it is, as another would walk on another navmesh.
Preset widened(Preset preset, const Widening& by);

/// How far a game may differ from its scenario, and a route still hold.
struct Margin {
  static constexpr double kStepWidthM = 0.4;

  int steps = 0;

  Widening widening() const { return {kStepWidthM * steps, 0.1 * steps, 8.0 * steps, steps > 0}; }
  /// How early or late each enemy may be on its round.
  double timing_s() const { return 0.3 * steps; }
};

}  // namespace lastseen
