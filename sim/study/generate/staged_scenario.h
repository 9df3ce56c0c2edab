#pragma once

#include "study/generate/scenario_template.h"

namespace lastseen {

/// The template as a scenario on `level`, to play its patrols: with every enemy at a post, and the player only if it
/// keeps its start and goals.
ScenarioSpec probe_scenario(const ScenarioTemplate& shared, const std::string& level);

ScenarioSpec staged_scenario(const Staging& staging, const ScenarioTemplate& shared, const std::string& level);

}  // namespace lastseen
