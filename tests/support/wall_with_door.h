#pragma once

#include <fmt/format.h>

#include <string>

namespace lastseen::test {

/// A scenario's `level`: a floor 40 m square with a wall along z = 0. The door `door` fills its gap from x = -1 to 1,
/// from z = 0 to 0.2. `keys` are the door's, and `more` are lines of the level.
inline std::string wall_with_door(const std::string& keys, const std::string& more = "") {
  return fmt::format(R"(level:
  boxes: [{{min: [-20, -1, -20], max: [20, 0, 20]}}, {{min: [-20, 0, 0], max: [-1, 3, 0.2]}}, {{min: [1, 0, 0], max: [20, 3, 0.2]}}]
  doors: [{{id: door, min: [-1, 0, 0], max: [1, 3, 0.2], {}}}]
{}
)",
                     keys, more);
}

/// For a scenario that is about no enemy.
inline const std::string kIdleGuard =
    "enemies: [{id: guard, at: [19, 0, 19], set: {perception.sight_range_m: 0, perception.hearing_range_m: 0}}]\n";

}  // namespace lastseen::test
