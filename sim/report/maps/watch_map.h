#pragma once

#include "report/page.h"
#include "study/coverage/coverage.h"
#include "study/infiltrate/infiltration.h"

namespace lastseen {

/// The heat map, with the patrols under a time slider. `command` is the one that made it.
std::string coverage_page(const Coverage& coverage, const Stakeout& stakeout, Simulator& simulator, std::string command);
/// The routes, played over the same map.
std::string routes_page(const Infiltration& found, const Stakeout& stakeout, Simulator& simulator, std::string command);

}  // namespace lastseen
