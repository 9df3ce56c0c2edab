#pragma once

#include "io/yaml/fields.h"
#include "run/metrics.h"

namespace lastseen {

/// One entry of a scenario's `expect`.
struct Expectation {
  const Metric* metric = nullptr;
  /// In lower case; empty for every preset.
  std::string preset;
  /// The metric must equal one of these; if there are none, it must be within the bounds.
  std::vector<MetricValue> one_of;
  std::optional<double> min;
  std::optional<double> max;
  SourceLocation place;
};

std::vector<Expectation> read_expectations(const Node& node, const Values& values);
/// A scenario's `observed`.
std::vector<Observation> read_observations(const Node& node, const Values& values);

/// Null, with a message, for an unknown name.
const Metric* read_metric_name(std::string_view name, const SourceLocation& place, Diagnostics& diagnostics);

}  // namespace lastseen
