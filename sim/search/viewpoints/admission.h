#pragma once

#include "search/context.h"
#include "search/search_record.h"

namespace lastseen {

/// Slack in the bounds of S5.
inline constexpr double kAdmissionToleranceM = 0.001;

/// Ground for a guess or a viewpoint, or why there is none.
struct Placement {
  std::optional<Ground> ground;
  std::string_view refusal;
};

/// Projects `point`, then requires the anchor's storey and a horizontal distance from it of `radius_m` at most (S5).
inline Placement place_near_anchor(const Context& context, Vec3 anchor, Vec3 point, double radius_m) {
  const double allowance_m = context.preset.search.vertical_allowance_m;
  const std::optional<Ground> ground = context.level.project(point, allowance_m);
  if (!ground) return {std::nullopt, "no_ground"};
  if (std::abs(ground->at.y - anchor.y) > allowance_m + kAdmissionToleranceM) return {std::nullopt, "other_height"};
  if (horizontal_distance(ground->at, anchor) > radius_m + kAdmissionToleranceM)
    return {std::nullopt, "outside_radius"};
  return {ground, {}};
}

inline void admit_prediction(const Context& context, SearchRecord& record, const Prediction& prediction) {
  context.decision(event::Prediction{player_actor(record.origin.target.index),
                                     static_cast<int>(record.predictions.size()), prediction.source, prediction.at,
                                     prediction.weight});
  record.predictions.emplace_back(prediction).visibility = context.level.visibility_at(prediction.at);
}

}  // namespace lastseen
