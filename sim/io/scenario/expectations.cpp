#include "io/scenario/expectations.h"

#include "io/text/text.h"

namespace lastseen {
namespace {

constexpr Range kAnyFigure{-1e9, 1e9};

/// Null also after a mistake.
MetricValue read_metric_value(const Metric& metric, const Node& node, Range range, const Values& values) {
  if (node.is_null()) return {};
  if (metric.type == MetricType::Name) {
    const std::optional<size_t> index = values.choice(&node, metric.names);
    return index ? MetricValue(metric.names[*index]) : MetricValue();
  }
  const std::optional<double> number = values.number(&node, range);
  return number ? MetricValue(*number) : MetricValue();
}

Expectation read_expectation(const Metric& metric, const Node& node, const Values& values) {
  Expectation expectation{&metric, {}, {}, {}, {}, node.key_place};
  if (node.is_mapping() && metric.type != MetricType::Name) {
    Fields fields(node, "a range", values);
    expectation.min = values.number(fields.optional("min"), kAnyFigure);
    expectation.max = values.number(fields.optional("max"), kAnyFigure);
    if (node.items.empty()) values.error(node.place, "a range needs 'min' or 'max'");
    if (expectation.min && expectation.max && *expectation.min > *expectation.max)
      values.error(node.place, "min is above max");
    return expectation;
  }
  if (node.is_list() && node.items.empty()) values.refuse(node, "a value, a list of values, or min and max");
  for (const Node& item : Values::one_or_more(&node))
    expectation.one_of.push_back(read_metric_value(metric, item, kAnyFigure, values));
  return expectation;
}

void read_group(const Node& node, const std::string& preset, const Values& values, std::vector<Expectation>& all) {
  Fields fields(node, "'expect'", values);
  for (const Metric& metric : metrics()) {
    if (const Node* item = fields.optional(metric.name))
      all.emplace_back(read_expectation(metric, *item, values)).preset = preset;
  }
  const Node* presets = preset.empty() ? fields.optional("presets") : nullptr;
  if (presets == nullptr || presets->is_null()) return;
  if (!presets->is_mapping()) return values.refuse(*presets, "a mapping of preset names to expectations");
  for (const Node& group : presets->items) read_group(group, lower_case(group.key), values, all);
}

}  // namespace

std::vector<Expectation> read_expectations(const Node& node, const Values& values) {
  std::vector<Expectation> all;
  read_group(node, {}, values, all);
  return all;
}

std::vector<Observation> read_observations(const Node& node, const Values& values) {
  std::vector<Observation> all;
  Fields fields(node, "'observed'", values);
  for (const Metric& metric : metrics()) {
    const Node* item = metric.can_be_observed() ? fields.optional(metric.name) : nullptr;
    if (item != nullptr) all.push_back({&metric, read_metric_value(metric, *item, {0, kAnyFigure.max}, values)});
  }
  return all;
}

const Metric* read_metric_name(std::string_view name, const SourceLocation& place, Diagnostics& diagnostics) {
  if (const Metric* metric = find_metric(name)) return metric;
  const auto names = mapped(metrics(), &Metric::name);
  diagnostics.error(place, "unknown metric {}{}", in_quotes(name), suggest(name, names));
  return nullptr;
}

}  // namespace lastseen
