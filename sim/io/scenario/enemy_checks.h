#pragma once

#include "io/preset/switch_offs.h"
#include "run/scenario.h"

namespace lastseen {

/// Those of one enemy with this preset, and those that come of the level that it is in.
std::vector<SwitchOff> find_switch_offs(const Preset& preset, const Scenario& scenario, size_t enemy);

}  // namespace lastseen
