#pragma once

#include "io/json/written.h"
#include "study/coverage/coverage.h"
#include "study/infiltrate/infiltration.h"

namespace lastseen {

/// The findings and tables of a page, and the map that stands between them.
struct MapPage {
  WrittenJson report;
  WrittenJson map;
};

/// The heat map, with the patrols under a time slider.
MapPage coverage_page(const Coverage& coverage, const PatrolSurvey& survey, Simulator& simulator);
/// The routes, played over the same map.
MapPage routes_page(const Infiltration& found, const PatrolSurvey& survey, Simulator& simulator, Workers& workers);

}  // namespace lastseen
