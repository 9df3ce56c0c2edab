#pragma once

#include "study/generate/guard_view.h"
#include "study/generate/player_script.h"

namespace lastseen {

/// How a player who stands in view at `start` gets out of sight; unset if the level has no room for that kind there.
std::optional<PlayerScript> plan_escape(PlayerKind kind, const Ground& start, GuardView& guard, Random& random);

}  // namespace lastseen
