#include "study/statistics.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/random.h"

namespace lastseen {
namespace {

std::optional<double> difference_of(const TallyPair& total) {
  if (total.first.n == 0 || total.second.n == 0) return std::nullopt;
  return *total.second.mean() - *total.first.mean();
}

void add(TallyPair& total, const TallyPair& scenario) {
  total.first += scenario.first;
  total.second += scenario.second;
}

}  // namespace

Estimate estimate_rate(const Tally& hits) {
  if (hits.n == 0) return {};
  constexpr double kZ = 1.959963984540054;
  const double rate = *hits.mean();
  const double extra = kZ * kZ / hits.n;
  const double centre = (rate + extra / 2) / (1 + extra);
  const double half_width = std::sqrt(extra * (rate * (1 - rate) + extra / 4)) / (1 + extra);
  return {rate, hits.n, Interval{std::max(0.0, centre - half_width), std::min(1.0, centre + half_width)}};
}

Estimate estimate_paired_difference(std::span<const TallyPair> scenarios) {
  constexpr int kResamples = 2000;
  std::vector<TallyPair> counted;
  TallyPair total;
  for (const TallyPair& scenario : scenarios) {
    if (scenario.first.n > 0 || scenario.second.n > 0) add(total, counted.emplace_back(scenario));
  }
  Estimate estimate{difference_of(total), static_cast<double>(counted.size()), std::nullopt};
  if (!estimate.value || counted.size() < 2) return estimate;

  Random random{counted.size()};
  std::vector<double> differences;
  for (int resample = 0; resample < kResamples; ++resample) {
    TallyPair drawn;
    for (size_t draw = 0; draw < counted.size(); ++draw) add(drawn, counted[random.below(counted.size())]);
    if (const std::optional<double> difference = difference_of(drawn)) differences.push_back(*difference);
  }
  std::ranges::sort(differences);
  const size_t tail = differences.size() / 40;
  estimate.interval = Interval{differences[tail], differences[differences.size() - 1 - tail]};
  return estimate;
}

}  // namespace lastseen
