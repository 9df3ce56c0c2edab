#pragma once

#include <map>

#include "io/text/frame.h"
#include "world/world.h"

namespace lastseen {

/// Ground that a designer would expect and a body does not have, each with its place and the likely key. They are
/// listed by their subject, as several bodies on one level mostly share them. Every door must be open.
std::map<std::string, std::string> bake_warnings(World& world, Frame frame);

/// Of the largest floor that looks like one, but is several islands of which none is half of it. None unless that is a
/// fair share of the level.
std::optional<std::string> shattered_ground_warning(const World& world, Frame frame);

/// The end of a message about a position off the ground. With `reachable` it names only such ground. Empty if there is
/// none.
std::string nearest_ground_hint(World& world, Vec3 at, Frame frame,
                                const std::function<bool(const Ground&)>& reachable = {});

}  // namespace lastseen
