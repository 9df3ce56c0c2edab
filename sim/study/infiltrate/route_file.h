#pragma once

#include "study/infiltrate/route_trial.h"

namespace lastseen {

/// The scenario whose YAML is `root`, with the survey's player alone and on this route, for a file in `folder`. With
/// `spell_out_presets`, as after --preset or --set, each enemy gets the settings that the route was found for.
std::string route_scenario_text(const Node& root, const PatrolSurvey& survey, const TriedRoute& route,
                                const std::filesystem::path& folder, bool spell_out_presets);

}  // namespace lastseen
