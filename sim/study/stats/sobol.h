#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "study/stats/statistics.h"

namespace lastseen {

inline constexpr size_t kMostSamples = size_t{1} << 20U;

/// Points that fill a unit cube evenly, in any order. The seed shifts their binary digits, which keeps the evenness.
class SobolPoints {
 public:
  SobolPoints() = default;
  SobolPoints(size_t dimensions, std::uint64_t seed);

  /// From 0 to below 1. `index` is below `kMostSamples`.
  double at(size_t index, size_t dimension) const;

 private:
  struct Dimension {
    std::uint64_t shift = 0;
    std::array<std::uint64_t, 20> directions{};
  };
  std::vector<Dimension> dimensions_;
};

// Saltelli's design for importance: each sample is a point A, a point B, and then A with each factor in turn from B.

inline size_t saltelli_block(size_t factors) { return factors + 2; }
/// One factor's coordinate at the design's `point`. `sobol` has twice as many dimensions as there are factors.
double saltelli_coordinate(const SobolPoints& sobol, size_t factors, size_t point, size_t factor);

/// Shares of the variance: what a factor explains alone, and with all its interactions.
struct SobolIndices {
  Estimate first_order;
  Estimate total;
};

/// `responses` has one for each point of the design; a sample in which a needed one is NaN is left out. The intervals
/// come from resampling the samples. Null where the response does not vary.
SobolIndices estimate_indices(std::span<const double> responses, size_t factors, size_t factor);

}  // namespace lastseen
