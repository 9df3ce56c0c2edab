#pragma once

#include "io/scenario/scenario_file.h"

namespace lastseen {

/// A run's trace is held in memory, with ten poses a second for each actor that moves.
std::optional<InputError> too_long_to_trace(const ScenarioFile& file);

}  // namespace lastseen
