#pragma once

#include "io/scenario/reading.h"

namespace lastseen {

/// A player's `path`: timed legs, walks over the navmesh and waits, from its `start_s` on.
PlayerPath path_of(const PlayerSpec& spec, const PlayerSetup& player, const ScenarioReading& reading);

}  // namespace lastseen
