#pragma once

#include "core/sight_check.h"
#include "io/text/text.h"
#include "run/miss_cause.h"
#include "study/explain/traced_run.h"

// The phrases that explanations and reports share.
namespace lastseen {

/// "(2, 0, 9.5)", in the scenario's frame.
std::string place_words(const TracedRun& run, Vec3 at);
/// What a search's stop reason means for an enemy with this preset: "it has had its 3 inspections".
std::string stop_words(const SearchRecord& search, const Preset& preset);
/// What a search started from: "where sight was lost".
std::string_view anchor_words(SearchCause cause);
/// What a cause means, as a clause about the player.
std::string_view cause_words(MissCause cause);

/// How near one look came to seeing a player.
struct TracedLook {
  SightStage stage = SightStage::OutOfRange;
  double distance_m = 0;
  /// From the enemy's gaze: in all, to the side, and upward.
  double angle_deg = 0;
  double aside_deg = 0;
  double above_deg = 0;
  /// The sight range, as modifiers, areas and the player's stance left it.
  double range_m = 0;
  /// What is in the way.
  std::string object;
};

/// Whether `a` came nearer to seeing the player than `b`.
bool is_nearer(const TracedLook& a, const TracedLook& b);
/// At whichever of the player's points came nearest.
TracedLook traced_look(const TracedRun& run, int enemy, int player, Tick tick);
/// What made the sight range another on that tick, as "the area 'shadow' and crouching"; empty if nothing did.
std::string range_changers(const TracedRun& run, int enemy, int player, Tick tick);

}  // namespace lastseen
