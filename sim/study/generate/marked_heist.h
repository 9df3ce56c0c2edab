#pragma once

#include "io/level/markers.h"

namespace lastseen {

/// A scenario whose guards, patrols, start and goals all name nodes of the level's mesh.
struct MarkedHeist {
  /// Empty if no node is a guard.
  std::string text;
  bool has_player = false;
  /// What a heist needs, and no marker gives.
  std::vector<std::string> missing;
  /// The names of the markers that have faces, which must not count as walls.
  std::vector<std::string> shapes;
  /// Lines that tell what was taken, and what was left.
  std::string account;
};

/// `level` and `preset` are paths as the scenario is to name them.
MarkedHeist heist_of_markers(std::span<const MeshNode> nodes, std::string_view level, std::string_view preset,
                             Frame frame);

}  // namespace lastseen
