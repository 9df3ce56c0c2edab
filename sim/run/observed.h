#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "core/vec3.h"

// What the real game gave, and how a run compares with it.
namespace lastseen {

struct Metric;
struct RunResult;

/// Null for what did not happen, a number rounded to four decimals, or a name.
using MetricValue = std::variant<std::monostate, double, std::string_view>;

struct Observation {
  const Metric* metric = nullptr;
  MetricValue value;
  /// Where the game's log ends. Of what it says did not happen, it knows nothing after that.
  double until_s = kInfinity;
};

struct Observed {
  std::vector<Observation> all;
  double tolerance_s = 0.25;
};

struct GameComparison {
  const Metric* metric = nullptr;
  MetricValue game;
  MetricValue run;
  bool agrees = false;
  /// From 0 for the same value, through a half at the tolerance, to 1 for another name or for a value against none.
  double mismatch = 0;

  /// The run's number less the game's; unset unless both are numbers.
  std::optional<double> difference() const;
};

std::vector<GameComparison> compare_with_game(const Observed& observed, const RunResult& result);

}  // namespace lastseen
