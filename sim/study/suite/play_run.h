#pragma once

#include "io/scenario/scenario_file.h"
#include "run/run.h"

namespace lastseen {

/// A run's trace is held in memory, with ten poses a second for each actor that moves.
std::optional<InputError> too_long_to_trace(const ScenarioFile& file, std::span<const Preset> presets);

/// What the user should know of a run, beside its figures.
std::vector<std::string> warnings_about(const Scenario& scenario, const RunResult& result);

/// How every command plays a run. `presets` has one for each enemy. A run that passes a limit is an InputError that
/// names the file.
RunResult play_run(Simulator& simulator, const ScenarioFile& file, std::span<const Preset> presets, std::uint64_t seed,
                   Detail detail);

}  // namespace lastseen
