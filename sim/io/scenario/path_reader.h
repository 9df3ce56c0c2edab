#pragma once

#include "io/scenario/reading.h"

namespace lastseen {

/// A player's `path`: timed legs, walks over the navmesh and waits.
PlayerPath read_path(const Node& node, const ScenarioReading& reading);

}  // namespace lastseen
