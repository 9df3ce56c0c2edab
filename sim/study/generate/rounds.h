#pragma once

#include "watch/watcher_senses.h"

namespace lastseen {

/// How long an enemy takes to have been everywhere that it goes, and to have looked every way. 0 for one who keeps
/// still.
double round_s(const Watcher& watcher);

/// The first that it takes from `t` on; null if there is none.
const Look* look_from(const Watcher& watcher, double t);

/// Whether the enemy would see someone who stands at `feet`: at any moment of that time, or at all of them.
bool sees_at_some_time(const Patrols& patrols, size_t enemy, Vec3 feet, double from_s, double to_s, World& world);
bool sees_all_the_time(const Patrols& patrols, size_t enemy, Vec3 feet, double from_s, double to_s, World& world);

}  // namespace lastseen
