#pragma once

#include "search/episode.h"

namespace lastseen {

/// What a belief spreads from.
struct BeliefSource {
  Lead lead;
  std::optional<Vec3> velocity;
  /// Where the player may have been then. Empty if there is no ground near the lead.
  std::vector<int> places;
  /// By gate, whether it has been open at any time since.
  std::vector<bool> passable;

  BeliefSource(const Context& context, const Places& all, const Lead& from, const std::optional<Vec3>& moving);
  /// Returns the gates that are open for the first time.
  std::vector<int> note_open_gates(const Context& context, const Places& all);
};

/// Whether a place is in a sound's cell, or so near that it stands for some of it.
bool is_in_cell(const Places& places, int place, const Lead& sound);

}  // namespace lastseen
