#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "core/evidence.h"
#include "core/preset.h"
#include "core/search_terms.h"

namespace lastseen {

using RejectionCounts = std::array<int, kRejectionNames.size()>;

struct Prediction {
  PredictionSource source = PredictionSource::Anchor;
  Vec3 at;
  double weight = 1;
  std::optional<Tick> checked;
  /// The level's, there. A guess in a shadow must be checked from nearer (G8).
  double visibility = 1;
  /// In a belief search, when the player could have got there.
  Tick reached = 0;
};

/// What an episode freezes when it starts (S2).
struct SearchOrigin {
  Lifetime target;
  /// For an investigation, when the sound was made or the reported sighting was.
  Tick last_sight = 0;
  Vec3 anchor;
  Vec3 eye;
  std::optional<Vec3> velocity;
  double axis_yaw_deg = 0;
  SearchCause cause = SearchCause::Sight;
  /// For an investigation: the centre of the heard cell, or the reported place.
  Vec3 lead;
  /// Of a sound.
  double cell_m = 0;
  /// Of the player, if it was seen.
  double height_m = kInfinity;

  Pace pace() const { return cause == SearchCause::Sight ? Pace::Search : Pace::Investigate; }
};

/// A belief that a sound, a report or a door has replaced.
struct EarlierBelief {
  Tick until = 0;
  std::vector<Prediction> predictions;
};

struct SearchRecord {
  SearchOrigin origin;
  Tick start = 0;
  Tick deadline = 0;
  Tick end = 0;
  StopReason stop_reason = StopReason::RunEnded;
  int attempts = 0;
  int inspections = 0;
  double travel_m = 0;
  /// In the last plan.
  RejectionCounts rejected{};
  std::vector<Prediction> predictions;
  /// The shortest of the routes that the last plan rejected as longer than the travel left.
  double shortest_too_long_m = kInfinity;
  /// With any deadline from the one to the other, `meets_deadline` would have given the same answers.
  Tick earliest_deadline = 0;
  Tick latest_deadline = kNever;
  /// Only in a trace.
  std::vector<EarlierBelief> earlier_beliefs;

  /// For a walk of `step_m` a tick that has `spare_m` more than it needs to end by the deadline, or lacks as much.
  bool meets_deadline(double spare_m, double step_m) {
    // Covers the rounding in metres, and makes the quotient finite for an enemy who cannot walk.
    constexpr double kMarginM = 1e-6;
    const auto ticks = static_cast<Tick>(std::max(0.0, std::abs(spare_m) - kMarginM) / std::max(step_m, kMarginM));
    if (spare_m >= 0) earliest_deadline = std::max(earliest_deadline, deadline - ticks);
    if (spare_m < 0) latest_deadline = std::min(latest_deadline, deadline + ticks);
    return spare_m >= 0;
  }
  int checked_count() const {
    int count = 0;
    for (const Prediction& prediction : predictions) count += prediction.checked ? 1 : 0;
    return count;
  }
  double total_weight() const {
    double weight = 0;
    for (const Prediction& prediction : predictions) weight += prediction.weight;
    return weight;
  }
  /// A share of the total; 0 with no predictions.
  double checked_weight() const {
    double weight = 0;
    for (const Prediction& prediction : predictions) weight += prediction.checked ? prediction.weight : 0;
    return predictions.empty() ? 0 : weight / total_weight();
  }
};

}  // namespace lastseen
