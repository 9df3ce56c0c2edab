#pragma once

#include "study/generate/guard_view.h"
#include "study/generate/player_script.h"

namespace lastseen {

/// A player who starts unseen, comes to `mark`, which the guard faces, and goes on across its view or toward it.
/// `number` picks the gait and the way in turn. The start is behind cover, or with `from_behind` at the guard's back.
std::optional<PlayerScript> plan_approach(size_t number, const Ground& mark, bool from_behind, GuardView& guard,
                                          Random& random);

}  // namespace lastseen
