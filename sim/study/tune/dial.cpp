#include "study/tune/dial.h"

#include <cmath>
#include <numeric>

#include "core/rounding.h"

namespace lastseen {
namespace {

/// About the third digit of `value`, and at most a two-hundredth of the range.
double finest_step(const VariedKey& key, double value) {
  if (key.parameter->type == ParameterType::Integer) return 1;
  const double coarse = power_of_ten_below((key.range.max - key.range.min) / 2);
  return power_of_ten_below(std::clamp(std::abs(value), coarse / 100, coarse)) / 100;
}

/// So that neighbours in a list are near in value.
void sort_lists(VariedAxis& axis) {
  const std::vector<ParameterValue> first = axis.keys.front().values;
  if (first.empty() || !std::holds_alternative<double>(first.front())) return;
  std::vector<size_t> order(first.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](size_t index) { return std::get<double>(first[index]); });
  for (VariedKey& key : axis.keys) {
    const std::vector<ParameterValue> given = key.values;
    for (size_t index = 0; index < order.size(); ++index) key.values[index] = given[order[index]];
  }
}

}  // namespace

Dial::Dial(VariedAxis axis, const Preset& start) : axis_(std::move(axis)) {
  sort_lists(axis_);
  const VariedKey& key = axis_.keys.front();
  const ParameterValue own = key.parameter->get(start);
  effort_ = key.parameter->has(Parameter::kHarder) ? 1 : key.parameter->has(Parameter::kEasier) ? -1 : 0;
  if (key.is_range()) {
    home_ = position_of(std::get<double>(own));
    if (axis_.keys.size() == 1 && key.range.contains(std::get<double>(own))) home_value_ = std::get<double>(own);
  } else if (key.values.size() > 1) {
    const auto remoteness = [&](const ParameterValue& value) {
      const auto* number = std::get_if<double>(&value);
      return number != nullptr ? std::abs(*number - std::get<double>(own)) : static_cast<double>(value != own);
    };
    home_ = static_cast<double>(std::ranges::min_element(key.values, {}, remoteness) - key.values.begin()) /
            static_cast<double>(key.values.size() - 1);
  }
}

double Dial::position_of(double value) const {
  const Range range = axis_.keys.front().range;
  return std::clamp((value - range.min) / (range.max - range.min), 0.0, 1.0);
}

double Dial::value_at(const VariedKey& key, double position) const {
  if (home_value_ && position == home_) return *home_value_;
  if (position == 0 || position == 1) return position == 0 ? key.range.min : key.range.max;
  const double value = key.range.min + position * (key.range.max - key.range.min);
  return std::clamp(round_to_step(value, finest_step(key, value)), key.range.min, key.range.max);
}

double Dial::snap(double position) const {
  position = std::clamp(position, reach_.min, reach_.max);
  if (!axis_.is_range()) {
    const auto steps = static_cast<double>(axis_.length() - 1);
    return steps == 0 ? 0 : round_to_parts(position, steps);
  }
  if (axis_.keys.size() > 1) return position;
  return std::clamp(position_of(value_at(axis_.keys.front(), position)), reach_.min, reach_.max);
}

void Dial::add_settings(double position, std::vector<Setting>& settings) const {
  for (const VariedKey& key : axis_.keys) {
    Setting setting{key.parameter, 0.0};
    if (key.is_range()) {
      setting.value = value_at(key, position);
    } else {
      setting.value =
          key.values[static_cast<size_t>(std::round(position * static_cast<double>(key.values.size() - 1)))];
    }
    settings.push_back(std::move(setting));
  }
}

std::vector<double> Dial::rounder(double position) const {
  const VariedKey& key = axis_.keys.front();
  if (!key.is_range() || key.parameter->type == ParameterType::Integer || position == home_) return {};
  const double value = value_at(key, position);
  std::vector<double> positions;
  for (const double factor : {100, 50, 10, 5}) {
    const double step = finest_step(key, value) * factor;
    const double nearest = round_to_step(value, step);
    if (nearest == value) break;
    for (const double round : {nearest, round_to_step(nearest + (nearest < value ? step : -step), step)}) {
      if (key.range.contains(round) && reach_.contains(position_of(round)) && (round == nearest || factor <= 10))
        positions.push_back(position_of(round));
    }
  }
  return positions;
}

void Dial::keep_effort_of(double position) {
  if (effort_ != 0) (effort_ > 0 ? reach_.min : reach_.max) = position;
}

}  // namespace lastseen
