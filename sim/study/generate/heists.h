#pragma once

#include "study/generate/generate.h"

namespace lastseen {

/// How many guards a bare level gets.
inline constexpr size_t kLaidPatrols = 2;

/// Heist number `number`, which is the same for every style. The enemies without a post get patrols that cross the
/// player's way. None if the level has no room for one.
std::optional<Staging> stage_heist(World& world, const PlayArea& area, const GenerateRequest& request, size_t number,
                                   const OwnGrounds& own);

}  // namespace lastseen
