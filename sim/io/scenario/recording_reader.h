#pragma once

#include "io/scenario/reading.h"

namespace lastseen {

inline constexpr std::array<std::string_view, 2> kSnapNames{"none", "floor"};

/// Adds a copy of `model` for each player in the recording that `node` describes, with its path and its events.
/// `id` is null where the scenario gives none.
void add_recorded_players(const Node& node, const PlayerSetup& model, const Node* id, ScenarioReading& reading);

}  // namespace lastseen
