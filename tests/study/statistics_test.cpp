#include "study/stats/statistics.h"

#include <catch2/catch.hpp>

using namespace lastseen;

TEST_CASE("A rate has Wilson's interval") {
  // Newcombe 1998, Statistics in Medicine 17, table II.
  const auto [hits, n, low, high] = GENERATE(
      table<double, double, double, double>({{81, 263, 0.2553, 0.3662}, {0, 20, 0, 0.1611}, {1, 29, 0.0061, 0.1718}}));
  const Estimate rate = estimate_rate({hits, n});
  CHECK(rate.interval->low == Approx(low).margin(1e-4));
  CHECK(rate.interval->high == Approx(high).margin(1e-4));
  CHECK_FALSE(estimate_rate({}).value);
}

TEST_CASE("A difference is paired by scenario") {
  // Half of 400 scenarios are found by both, and 40 more by the second alone.
  std::vector<Tally> first;
  std::vector<Tally> second;
  for (int index = 0; index < 400; ++index) {
    first.push_back({index < 200 ? 1.0 : 0.0, 1});
    second.push_back({index < 240 ? 1.0 : 0.0, 1});
  }
  const Estimate difference = jackknife_difference(first, second);
  CHECK(*difference.value == Approx(0.1));
  // 1.96 x sqrt(0.1 x 0.9 / 400) = 0.029; unpaired it would be 0.069.
  CHECK(difference.interval->low == Approx(0.071).margin(0.005));
  CHECK(difference.interval->high == Approx(0.129).margin(0.005));
}
