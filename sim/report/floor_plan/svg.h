#pragma once

#include "io/text/frame.h"
#include "report/floor_plan/floor_plan.h"
#include "run/scenario.h"

namespace lastseen {

/// One panel for each storey, with coordinates and heights in `frame`. `scenario` may be null.
std::string floor_plan_svg(const FloorPlan& plan, const Level& level, Frame frame, std::string_view title,
                           const Scenario* scenario);

}  // namespace lastseen
