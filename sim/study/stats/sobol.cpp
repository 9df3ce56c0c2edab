#include "study/stats/sobol.h"

#include <algorithm>
#include <boost/random/sobol.hpp>
#include <cmath>

#include "core/random.h"

namespace lastseen {
namespace {

/// The responses at A, at B, and at A with the factor from B.
struct Triple {
  double a = 0;
  double b = 0;
  double mixed = 0;
};

/// Saltelli's estimator of the first order and Jansen's of the total effect, on centred responses.
struct Sums {
  double n = 0;
  double sum = 0;
  double squares = 0;
  double change = 0;
  double change_by_b = 0;
  double change_squares = 0;

  void add(const Triple& sample) {
    const double step = sample.mixed - sample.a;
    n += 1;
    sum += sample.a + sample.b;
    squares += sample.a * sample.a + sample.b * sample.b;
    change += step;
    change_by_b += step * sample.b;
    change_squares += step * step;
  }
  double mean() const { return sum / (2 * n); }
  double variance() const { return squares / (2 * n) - mean() * mean(); }
  bool varies() const { return n >= 2 && variance() > 1e-12 * squares / n; }
  double first_order() const { return (change_by_b - mean() * change) / n / variance(); }
  double total() const { return change_squares / (2 * n) / variance(); }
};

std::optional<Interval> middle_of(std::vector<double>& resampled) {
  if (resampled.empty()) return std::nullopt;
  std::ranges::sort(resampled);
  return Interval{quantile_of(resampled, 0.025), quantile_of(resampled, 0.975)};
}

}  // namespace

SobolPoints::SobolPoints(size_t dimensions, std::uint64_t seed) : dimensions_(dimensions) {
  if (dimensions == 0) return;
  boost::random::sobol engine(dimensions);
  // Boost skips the zero point and walks in Gray code, so its point 2^(b+1) - 2 is the direction of bit b alone.
  for (size_t bit = 0; bit < dimensions_.front().directions.size(); ++bit) {
    engine.seed((std::uint64_t{2} << bit) - 2);
    for (Dimension& dimension : dimensions_) dimension.directions[bit] = engine();
  }
  Random random{seed, dimensions};
  for (Dimension& dimension : dimensions_) dimension.shift = random.bits();
}

double SobolPoints::at(size_t index, size_t dimension) const {
  std::uint64_t bits = dimensions_[dimension].shift;
  for (const std::uint64_t direction : dimensions_[dimension].directions) {
    if (index % 2 == 1) bits ^= direction;
    index /= 2;
  }
  return static_cast<double>(bits >> 11U) * 0x1p-53;
}

double saltelli_coordinate(const SobolPoints& sobol, size_t factors, size_t point, size_t factor) {
  const size_t role = point % saltelli_block(factors);
  const bool from_b = role == 1 || role == factor + 2;
  return sobol.at(point / saltelli_block(factors), from_b ? factors + factor : factor);
}

SobolIndices estimate_indices(std::span<const double> responses, size_t factors, size_t factor) {
  constexpr int kResamples = 400;
  std::vector<Triple> samples;
  Sums all;
  for (size_t first = 0; first < responses.size(); first += saltelli_block(factors)) {
    const Triple sample{responses[first], responses[first + 1], responses[first + 2 + factor]};
    if (!std::isnan(sample.a + sample.b + sample.mixed)) all.add(samples.emplace_back(sample));
  }
  if (!all.varies()) return {{std::nullopt, all.n}, {std::nullopt, all.n}};

  Random random{samples.size()};
  std::vector<double> first_orders;
  std::vector<double> totals;
  for (int resample = 0; resample < kResamples; ++resample) {
    Sums drawn;
    for (size_t draw = 0; draw < samples.size(); ++draw) drawn.add(samples[random.below(samples.size())]);
    if (!drawn.varies()) continue;
    first_orders.push_back(drawn.first_order());
    totals.push_back(drawn.total());
  }
  return {{all.first_order(), all.n, middle_of(first_orders)}, {all.total(), all.n, middle_of(totals)}};
}

}  // namespace lastseen
