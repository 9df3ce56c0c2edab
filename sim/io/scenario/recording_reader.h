#pragma once

#include "io/scenario/reading.h"

namespace lastseen {

/// Adds a copy of `model` for each player in the recording that `node` describes, with its path and its events.
/// `id` is null where the scenario gives none.
void add_recorded_players(const Node& node, const PlayerSetup& model, const Node* id, ScenarioReading& reading);
void add_recorded_enemies(const Node& node, const EnemySetup& model, const Node* id, ScenarioReading& reading);

/// The entry of `players` at which those that read one recording alike pass the limit on points; null if none does. A
/// short scenario can name a long recording thousands of times, and this tells without replaying any.
const Node* entry_with_too_many_points(std::span<const Node> players, const ScenarioReading& reading);

}  // namespace lastseen
