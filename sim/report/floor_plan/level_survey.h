#pragma once

#include "io/text/frame.h"
#include "report/floor_plan/floor_plan.h"

namespace lastseen {

/// What a body can walk on.
struct GroundSurvey {
  GroundSurvey(const World& world, const FloorPlan& plan);

  double area_m2 = 0;
  /// The largest first.
  std::vector<double> island_areas_m2;
  std::vector<double> storey_heights_m;
};

// `ground` is unset for a level that could not be baked.
std::string survey_text(const Level& level, const std::optional<GroundSurvey>& ground, Frame frame);
std::string survey_json_text(const Level& level, const std::optional<GroundSurvey>& ground, Frame frame,
                             const std::vector<std::string>& warnings);

}  // namespace lastseen
