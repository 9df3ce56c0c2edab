#pragma once

#include "world/world.h"

// Signs that a mesh is in the wrong unit or the wrong way up, each with the key that mends it.
namespace lastseen {

/// A few huge objects, such as a sky, without which the level has an ordinary size and a floor of its own.
struct Backdrops {
  std::vector<std::string> names;
  Box rest;
};
std::optional<Backdrops> backdrops_of(const Level& level);

/// Those that show before a bake.
std::vector<std::string> shape_warnings(const Level& level);
/// Why the level is far larger than levels are, if that can be told.
std::optional<std::string> size_advice(const Level& level);
/// Whether a bake would take minutes, most likely for nothing.
bool is_of_doubtful_scale(const Level& level);
/// Why there is little or no ground, if there is.
std::optional<std::string> ground_warning(const World& world);

}  // namespace lastseen
