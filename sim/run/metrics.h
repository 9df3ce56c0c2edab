#pragma once

#include <span>

#include "core/rounding.h"
#include "run/result.h"

namespace lastseen {

/// Null for what did not happen, a number rounded to four decimals, or a name.
using MetricValue = std::variant<std::monostate, double, std::string_view>;

enum class MetricType { Number, Count, Name };

/// One row of the table behind a result's `metrics`, `expect` and the reference page.
struct Metric {
  std::string_view name;
  MetricType type = MetricType::Number;
  std::string_view help;
  MetricValue (*of)(const RunResult&) = nullptr;
  /// The values that a Name can have.
  std::span<const std::string_view> names;
};

std::span<const Metric> metrics();
/// Null for an unknown name.
const Metric* find_metric(std::string_view name);

}  // namespace lastseen
