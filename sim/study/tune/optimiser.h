#pragma once

#include "study/tune/trials.h"

namespace lastseen {

struct Optimum {
  Trial trial;
  size_t evaluations = 0;
  /// How many evaluations it took to first get within every band.
  std::optional<size_t> first_in_band;
};

/// Looks for the values nearest the start that put every target in the middle of its band. It evaluates one position
/// at a time, so its path depends on the results and the seed alone.
Optimum optimise(std::span<const Dial> dials, std::span<const Target> targets, size_t most_evaluations,
                 std::uint64_t seed, Evaluate evaluate);

}  // namespace lastseen
