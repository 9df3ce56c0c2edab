#pragma once

#include "io/scenario/reading.h"

namespace lastseen {

/// Adds a copy of `model` for each player in the entry's recording, with its path and its events.
void add_recorded_players(const ActorSpec& entry, const PlayerSetup& model, ScenarioReading& reading);
void add_recorded_enemies(const ActorSpec& entry, const EnemySetup& model, ScenarioReading& reading);

/// The entry of `players` at which those that read one recording alike pass the limit on points; null if none does. A
/// short scenario can name a long recording thousands of times, and this tells without replaying any.
const AnyKey* entry_with_too_many_points(std::span<const Key<PlayerSpec>> players, const ScenarioReading& reading);

}  // namespace lastseen
