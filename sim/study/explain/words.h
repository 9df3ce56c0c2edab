#pragma once

#include "io/text/text.h"
#include "run/miss_cause.h"
#include "study/explain/traced_run.h"

// The phrases that explanations and reports share.
namespace lastseen {

/// "(2, 0, 9.5)", in the scenario's frame.
std::string place_words(const TracedRun& run, Vec3 at);
/// What a stop reason means for an enemy with this preset: "it has had its 3 inspections".
std::string stop_words(StopReason reason, const Preset& preset);
/// What a cause means, as a clause about the player.
std::string_view cause_words(MissCause cause);

/// How near one look came to seeing a player.
struct Glance {
  /// OutOfRange, OutOfCone, Occluded, or TooBrief for a player in view.
  MissCause stage = MissCause::OutOfRange;
  double distance_m = 0;
  /// From the enemy's facing.
  double angle_deg = 0;
  /// The sight range, as modifiers left it.
  double range_m = 0;
  /// What is in the way.
  std::string object;
};

Glance glance(const TracedRun& run, int enemy, int player, Tick tick);

}  // namespace lastseen
