#pragma once

#include "study/tune/optimiser.h"

namespace lastseen {

/// Whether one of the targets asks for agreement with the game, and sets no upper limit to it.
bool asks_for_a_fit(std::span<const Target> targets);

struct Fit {
  Optimum optimum;
  /// The dials that could be moved a tenth of their range, and the runs would match the game no worse.
  std::vector<size_t> loose;
};

/// Looks for the values at which the runs are nearest to what was observed. Many values reach a given agreement, and
/// only the nearest are the game's. `evaluate` gives the mean `mismatch` after the targets' values.
Fit fit_to_game(std::span<const Dial> dials, std::span<const Target> targets, size_t most_evaluations,
                std::uint64_t seed, const Evaluate& evaluate);

}  // namespace lastseen
