#pragma once

#include "io/level/markers.h"

namespace lastseen {

/// Waypoints that have one parent, and one name but for their numbers.
struct MarkedRound {
  /// As they are walked.
  std::vector<size_t> points;
  /// What their names start with.
  std::string stem;
  /// The file gave the order, and the names suggest another.
  bool defies_names = false;
  std::optional<size_t> guard;
  /// Nothing but nearness speaks for that guard.
  bool by_nearness = false;
};

/// Sorts `waypoints`, which are in natural order, into rounds, and shares those out among `guards`.
std::vector<MarkedRound> find_rounds(std::span<const MeshNode> nodes, const NodeFinder& finder,
                                     std::span<const size_t> waypoints, std::span<const size_t> guards, Frame frame);

}  // namespace lastseen
