#pragma once

#include "report/results/results.h"
#include "study/suite/workers.h"

namespace lastseen::report {

/// For each of the levels that the most runs were on, its plan with where players were first detected, and caught.
/// Runs whose scenarios have changed or gone are left out; `warnings` tells of that if their players had goals.
std::vector<WrittenJson> make_trouble_maps(std::span<const Results> all, Loader& loader, Simulator& simulator,
                                           Workers& workers, std::vector<std::string>& warnings);

}  // namespace lastseen::report
