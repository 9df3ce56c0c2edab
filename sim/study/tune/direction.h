#pragma once

#include "study/tune/trials.h"

namespace lastseen {

/// Which way along one dial leads to a ladder's harder tiers.
struct Direction {
  std::string axis;
  /// As `Dial::effort`.
  int sign = 0;
  /// False if the dial did not move the measure, so that the sign is only the usual one.
  bool measured = false;
  /// What was found, for people.
  std::string text;
  /// The same as `sign`, unless the tiers go from the hardest down.
  int harder = 0;
};

/// Tries one dial from end to end, with the others as the start has them. The ladder's measure is the first that
/// `evaluate` gives.
Direction measure_direction(std::span<const Dial> dials, size_t dial, std::span<const Target> ladder,
                            const Evaluate& evaluate);

}  // namespace lastseen
