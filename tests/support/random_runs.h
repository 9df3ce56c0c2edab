#pragma once

#include <catch2/catch.hpp>

#include "support/play.h"
#include "support/random_scenario.h"

namespace lastseen::test {

inline constexpr std::uint64_t kUsualSeeds = 160;

/// LASTSEEN_SEEDS asks for a longer or a shorter hunt.
inline std::uint64_t seed_count() {
  const char* count = std::getenv("LASTSEEN_SEEDS");
  return count != nullptr ? std::stoull(count) : kUsualSeeds;
}

/// How many cases a property must have met. A shorter hunt need only meet one.
inline int least_cases(int usual) { return seed_count() < kUsualSeeds ? 1 : usual; }
/// The same for cases that a shorter hunt may well miss.
inline int least_rare_cases(int usual) { return seed_count() < kUsualSeeds ? 0 : usual; }

template <typename Check>
void for_random_runs(Check check) {
  for (std::uint64_t seed = 0; seed < seed_count(); ++seed) {
    const RandomScenario scenario = random_scenario(seed);
    INFO(scenario.text());
    check(scenario, play(scenario.text()));
  }
}

}  // namespace lastseen::test
