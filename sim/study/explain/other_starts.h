#pragma once

#include "io/scenario/scenario_file.h"

namespace lastseen {

/// A scenario whose players and events all come a little later, or earlier, while the patrols and the samples do not.
struct OtherStart {
  double later_s = 0;
  ScenarioFile file;
};

/// A few, within a second. What holds at all of them does not rest on an accident of timing.
std::vector<OtherStart> other_starts_of(const ScenarioFile& file);

}  // namespace lastseen
