#pragma once

#include "io/scenario/loader.h"

namespace lastseen {

/// Whether a scenario takes any position from a `node`, `nodes`, `children` or an `asset`.
bool has_game_positions(const Node& scenario);

/// The scenario as if those positions were typed, and with them the angles that enemies take from their nodes. Each has
/// the name of its source as its `text`. `values` has the scenario's frame. After a mistake the result is of no use.
Node with_game_positions(Node scenario, const Level& level, const std::filesystem::path& folder, Loader& loader,
                         const Values& values);

}  // namespace lastseen
