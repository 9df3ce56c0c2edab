#include "study/stats/statistics.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace lastseen {
namespace {

/// Student's t at 97.5%: a table, then the Cornish-Fisher series.
double student_t(size_t degrees) {
  constexpr std::array kFew{12.706, 4.303, 3.182, 2.776, 2.571, 2.447};
  if (degrees <= kFew.size()) return kFew[degrees - 1];
  const double inverse = 1 / static_cast<double>(degrees);
  return kZ + inverse * (2.37227 + inverse * (2.82250 + inverse * 2.55585));
}

/// Collects how far an estimate moves when one scenario is left out.
struct Jackknife {
  size_t count = 0;
  double sum = 0;
  double squares = 0;

  void add(double shift) {
    ++count;
    sum += shift;
    squares += shift * shift;
  }
  double variance() const {
    const auto n = static_cast<double>(count);
    return std::max(0.0, (n - 1) / n * (squares - sum * sum / n));
  }
  std::optional<Interval> interval_about(double value) const {
    if (count < 2) return std::nullopt;
    const double half_width = student_t(count - 1) * std::sqrt(variance());
    return Interval{value - half_width, value + half_width};
  }
};

Tally total_of(std::span<const Tally> scenarios) {
  Tally total;
  for (const Tally& scenario : scenarios) total += scenario;
  return total;
}

/// Unset if nothing would be left.
std::optional<double> shift_without(const Tally& total, const Tally& part) {
  if (part.n >= total.n) return std::nullopt;
  return (total.sum - part.sum) / (total.n - part.n) - total.sum / total.n;
}

Jackknife jackknife_of(std::span<const Tally> scenarios, const Tally& total) {
  Jackknife jackknife;
  for (const Tally& scenario : scenarios) {
    if (scenario.n > 0) jackknife.add(shift_without(total, scenario).value_or(0));
  }
  return jackknife;
}

}  // namespace

Estimate estimate_rate(const Tally& hits) {
  if (hits.n == 0) return {};
  const double rate = *hits.mean();
  const double extra = kZ * kZ / hits.n;
  const double centre = (rate + extra / 2) / (1 + extra);
  const double half_width = std::sqrt(extra * (rate * (1 - rate) + extra / 4)) / (1 + extra);
  return {rate, hits.n, Interval{std::max(0.0, centre - half_width), std::min(1.0, centre + half_width)}};
}

Estimate jackknife_rate(std::span<const Tally> scenarios) {
  const Tally total = total_of(scenarios);
  if (total.n == 0) return {};
  const double rate = *total.mean();
  const Jackknife jackknife = jackknife_of(scenarios, total);
  const auto count = static_cast<double>(jackknife.count);
  const double variance = jackknife.variance() * (count - 1) / count;
  const double trials = std::min(total.n, variance > 1e-18 ? rate * (1 - rate) / variance : count);
  return {rate, total.n, estimate_rate({rate * trials, trials}).interval};
}

Estimate jackknife_mean(std::span<const Tally> scenarios) {
  const Tally total = total_of(scenarios);
  if (total.n == 0) return {};
  return {total.mean(), total.n, jackknife_of(scenarios, total).interval_about(*total.mean())};
}

Estimate jackknife_difference(std::span<const Tally> first, std::span<const Tally> second) {
  const Tally first_total = total_of(first);
  const Tally second_total = total_of(second);
  Jackknife jackknife;
  bool resamplable = true;
  for (size_t index = 0; index < first.size(); ++index) {
    if (first[index].n == 0 && second[index].n == 0) continue;
    const std::optional<double> from = shift_without(first_total, first[index]);
    const std::optional<double> to = shift_without(second_total, second[index]);
    resamplable = resamplable && from && to;
    jackknife.add(to.value_or(0) - from.value_or(0));
  }
  Estimate estimate{std::nullopt, static_cast<double>(jackknife.count)};
  if (first_total.n > 0 && second_total.n > 0) estimate.value = *second_total.mean() - *first_total.mean();
  if (estimate.value && resamplable) estimate.interval = jackknife.interval_about(*estimate.value);
  return estimate;
}

double quantile_of(std::span<const double> sorted, double share) {
  const double position = std::clamp(share, 0.0, 1.0) * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<size_t>(position);
  const size_t above = std::min(below + 1, sorted.size() - 1);
  return sorted[below] + (sorted[above] - sorted[below]) * (position - static_cast<double>(below));
}

}  // namespace lastseen
