#pragma once

#include "io/scenario/scenario_file.h"
#include "report/floor_plan/floor_plan.h"

namespace lastseen {

/// One panel for each storey, with coordinates and heights in `frame`. `file` may be null.
std::string floor_plan_svg(const FloorPlan& plan, const Level& level, Frame frame, std::string_view title,
                           const ScenarioFile* file);

}  // namespace lastseen
