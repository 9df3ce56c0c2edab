#pragma once

#include <optional>
#include <span>

namespace lastseen {

/// Half the width of a 95% interval, in standard errors.
inline constexpr double kZ = 1.959963984540054;

/// At 95% confidence.
struct Interval {
  double low = 0;
  double high = 0;
};

/// A rate or a mean as a sum and a count, so that parts can be added up.
struct Tally {
  double sum = 0;
  double n = 0;

  void add(double value) { *this += {value, 1}; }
  Tally& operator+=(const Tally& other) {
    sum += other.sum;
    n += other.n;
    return *this;
  }
  std::optional<double> mean() const { return n > 0 ? std::optional(sum / n) : std::nullopt; }
};

struct Estimate {
  std::optional<double> value;
  double n = 0;
  std::optional<Interval> interval;
};

/// A rate with Wilson's score interval, which stays honest at small n and at rates of 0 and 1.
Estimate estimate_rate(const Tally& hits);

// These resample by the jackknife, which leaves out each scenario in turn. It takes one pass, so a sweep can afford it
// at every point. With fewer than two scenarios that count, only a rate has an interval.

/// Wilson's interval at the number of independent trials that would vary as much as the scenarios do, and never more
/// than `n`. With one player in each scenario it equals `estimate_rate`.
Estimate jackknife_rate(std::span<const Tally> scenarios);
Estimate jackknife_mean(std::span<const Tally> scenarios);
/// The second minus the first. `n` counts the scenarios that have either.
Estimate jackknife_difference(std::span<const Tally> first, std::span<const Tally> second);

/// The value at `share` of the way through `sorted`, which is not empty.
double quantile_of(std::span<const double> sorted, double share);

}  // namespace lastseen
