#pragma once

#include "study/infiltrate/route_trial.h"

namespace lastseen {

/// The scenario `spec` with the one player alone, and on this route. With `spell_out_presets`, as after --preset
/// or --set, each enemy gets the settings that the route was found for.
std::string route_scenario_text(ScenarioSpec spec, const PatrolSurvey& survey, const TriedRoute& route,
                                bool spell_out_presets);

}  // namespace lastseen
