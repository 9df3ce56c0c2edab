#pragma once

#include "io/scenario/reading.h"

namespace lastseen {

/// A player's `body`.
struct PlayerBody {
  /// Standing.
  BodySettings size;
  /// For a leg that gives no speed of its own, upright and crouching.
  std::optional<double> run_mps;
  std::optional<double> crouch_mps;
};

/// A player's `path`: timed legs, walks over the navmesh and waits, from its `start_s` on.
PlayerPath read_path(const Node& node, const PlayerBody& body, const PlayerSetup& player,
                     const ScenarioReading& reading);

}  // namespace lastseen
