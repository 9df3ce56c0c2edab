#pragma once

#include "report/results/results.h"
#include "study/points/manifest.h"

namespace lastseen::report {

/// A study's runs at the values that a report compares: before and after a tuning, or a sweep's lowest and highest.
struct StudySides {
  /// The runs point into it.
  std::unique_ptr<StudyPlan> plan;
  std::vector<std::string> labels;
  /// By scenario, and then by label.
  std::vector<RunSpec> specs;
};

/// Unset if there is nothing to compare, or with a message if its inputs have changed. Throws InputError.
std::optional<StudySides> reopen_sides(const Results& results, size_t most_scenarios, Loader& loader,
                                       Diagnostics& diagnostics);

}  // namespace lastseen::report
