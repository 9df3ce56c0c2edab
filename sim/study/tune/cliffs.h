#pragma once

#include "study/tune/trials.h"

namespace lastseen {

/// A sentence for each tuned key in which a change of a few percent takes a measure far from its band. `figures` are
/// those of `settings`, one for each target.
std::vector<std::string> find_cliffs(const std::vector<Setting>& settings, std::span<const Target> targets,
                                     std::span<const Estimate> figures, const Evaluate& evaluate);

}  // namespace lastseen
