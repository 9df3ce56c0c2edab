#pragma once

#include "io/scenario/reading.h"

// What the doors and the other events mean for the ways that the actors are to go.
namespace lastseen {

/// Gives a player with goals the start of its first spawn, and ends its path at what it cannot pass. Warns of that, and
/// of a patrol that a shut door cuts. Call it once all else is read without a mistake.
void check_ways(const ScenarioReading& reading);

/// Warns at `place` if a run that ends at `end_s` leaves a player too little time for its way, or for the patrols.
void warn_of_short_run(const Scenario& scenario, std::span<const Preset> presets, double end_s,
                       const SourceLocation& place, Diagnostics& diagnostics);
/// The same for the scenario's own duration.
void warn_of_short_run(const ScenarioFile& file, std::span<const Preset> presets, Diagnostics& diagnostics);

}  // namespace lastseen
