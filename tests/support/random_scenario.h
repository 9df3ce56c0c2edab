#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/random.h"
#include "world/geometry.h"

namespace lastseen::test {

inline constexpr double kSmokeDepthM = 1.5;

struct TimedPoint {
  Vec3 at;
  double t = 0;
  /// On the way there.
  std::string_view stance = "stand";
};

struct RandomSmoke {
  Box box;
  /// Which enemies it hinders: always, calm or alerted.
  std::string_view when;
};

inline constexpr double kMoverMps = 2;

struct RandomMover {
  Box box;
  Vec3 offset;
};

/// A player who finds its own way.
struct StyledPlayer {
  std::string_view style;
  Vec3 at;
  std::vector<Vec3> goals;
  double skill = 1;
  double start_s = 0;
  /// More keys for its first goal.
  std::string task{};
};

/// A scenario in parts, so that a test can change one and read the level's boxes. Enemies are `e0`, `e1` and so on,
/// players `p0`, `p1`. A new kind of content is one more `add_` function in the source file.
struct RandomScenario {
  std::uint64_t seed = 0;
  /// The floor's too.
  std::vector<Box> boxes;
  /// Open at first, with the ids `d0`, `d1` and so on.
  std::vector<Box> doors;
  /// In a level that changes: more keys for each door.
  std::vector<std::string> door_keys;
  /// Each goes to its offset and back at `kMoverMps`.
  std::vector<RandomMover> movers;
  /// What the first area's visibility becomes, by an action.
  std::optional<double> switched_visibility;
  /// Each blocks a ray that travels more than `kSmokeDepthM` in it.
  std::vector<RandomSmoke> smoke;
  std::vector<Area> areas;
  std::vector<std::vector<TimedPoint>> paths;
  /// Those of `p0`, which lie on its path.
  std::vector<Vec3> goals;
  /// It comes after those with paths.
  std::optional<StyledPlayer> styled;
  /// YAML mappings.
  std::vector<std::string> enemies;
  std::vector<std::string> events;
  /// Whole lines of the scenario.
  std::vector<std::string> options;

  /// The YAML, with the seed in a comment.
  std::string text() const;
};

/// Eight seeds in a row share a level, as baking one takes longer than running it.
RandomScenario random_scenario(std::uint64_t seed);

/// Adds timed legs, which heed no wall, to a path that has a start.
void wander(std::vector<TimedPoint>& path, Random& random);

}  // namespace lastseen::test
