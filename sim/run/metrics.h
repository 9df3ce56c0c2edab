#pragma once

#include <span>

#include "core/rounding.h"
#include "run/result.h"

namespace lastseen {

enum class MetricType { Number, Count, Name };

/// One row of the table behind a result's `metrics`, `expect` and the reference page.
struct Metric {
  std::string_view name;
  MetricType type = MetricType::Number;
  std::string_view help;
  MetricValue (*of)(const RunResult&) = nullptr;
  /// The values that a Name can have.
  std::span<const std::string_view> names;

  /// As against those that tell how the others compare with the game.
  bool can_be_observed() const { return name != "agreement" && name != "mismatch"; }
};

std::span<const Metric> metrics();
/// Null for an unknown name.
const Metric* find_metric(std::string_view name);

}  // namespace lastseen
