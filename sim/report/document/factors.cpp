#include "report/document/factors.h"

#include <fmt/format.h>

#include "io/text/text.h"

namespace lastseen::report {
namespace {

constexpr size_t kMostLevels = 16;
/// A sweep of one key is read for its curve, which bins would coarsen.
constexpr size_t kMostLevelsOfLoneKey = 64;

/// As many as leave a few points in each cell of a heat map.
int bins_for(size_t points) { return std::clamp(static_cast<int>(std::sqrt(static_cast<double>(points) / 3)), 3, 12); }

void bin(Factor& factor, std::span<const KeyValue* const> values, double low, double high) {
  const int bins = bins_for(values.size());
  const double width = (high - low) / bins;
  factor.binned = true;
  for (int index = 0; index < bins; ++index) {
    const double middle = low + (index + 0.5) * width;
    const int digits = std::clamp(static_cast<int>(fmt::format("{:.0f}", std::abs(middle) / width).size()) + 1, 2, 9);
    factor.levels.push_back(
        {format_number(parse_number(fmt::format("{:.{}g}", middle, digits)).value_or(middle)), middle});
  }
  for (const KeyValue* value : values) {
    factor.level_of.push_back(value->number ? std::min(bins - 1, static_cast<int>((*value->number - low) / width))
                                            : -1);
  }
}

/// `values` has one for each point.
Factor factor_of(const std::string& key, std::span<const KeyValue* const> values, size_t most_levels) {
  const Parameter* parameter = find_parameter(key);
  const std::string_view unit = parameter != nullptr ? parameter->unit() : "";
  Factor factor{key, unit.empty() ? key : fmt::format("{} ({})", key, unit)};
  Range range{kInfinity, -kInfinity};
  for (const KeyValue* value : values) {
    if (value->number) range = {std::min(range.min, *value->number), std::max(range.max, *value->number)};
    if (value->text.empty() || factor.levels.size() > most_levels) continue;
    if (std::ranges::find(factor.levels, value->text, &Factor::Level::name) == factor.levels.end()) {
      factor.levels.push_back({value->text, value->number});
    }
  }
  if (factor.levels.size() > most_levels && range.max - range.min > kRounding) {
    factor.levels.clear();
    bin(factor, values, range.min, range.max);
    return factor;
  }
  if (factor.levels.size() > most_levels) {
    factor.levels.pop_back();
    factor.label += fmt::format(", the first {}", most_levels);
  }
  std::ranges::stable_sort(factor.levels, {}, &Factor::Level::x);
  for (const KeyValue* value : values) {
    const auto level = std::ranges::find(factor.levels, value->text, &Factor::Level::name);
    factor.level_of.push_back(level == factor.levels.end() ? -1 : static_cast<int>(level - factor.levels.begin()));
  }
  return factor;
}

/// Calls `take(level, estimate)` for each point that has a level and a value.
template <typename Take>
void for_each_reading(const Results& results, const Factor& factor, size_t measure, const Take& take) {
  for (size_t point = 0; point < results.points.size(); ++point) {
    const Estimate& estimate = results.points[point].measured[measure];
    if (factor.level_of[point] >= 0 && estimate.value) take(static_cast<size_t>(factor.level_of[point]), estimate);
  }
}

HeatMap::Side side_of(const Factor& factor) {
  HeatMap::Side side{factor.label};
  for (const Factor::Level& level : factor.levels) side.names.push_back(level.name);
  return side;
}

}  // namespace

std::vector<Factor> find_factors(const Results& results) {
  std::vector<Factor> factors;
  std::vector<const KeyValue*> values(results.points.size());
  for (size_t key = 0; key < results.keys.size(); ++key) {
    std::ranges::transform(results.points, values.begin(), [&](const PointRow& point) { return &point.values[key]; });
    factors.push_back(
        factor_of(results.keys[key], values, results.keys.size() == 1 ? kMostLevelsOfLoneKey : kMostLevels));
  }
  std::vector<KeyValue> presets(values.size());
  for (size_t point = 0; point < values.size(); ++point)
    values[point] = &(presets[point] = {results.points[point].preset});
  factors.push_back(factor_of("preset", values, kMostLevels));
  std::erase_if(factors, [](const Factor& factor) { return factor.levels.size() < 2; });
  return factors;
}

Curves::Curve effect_of(const Results& results, const Factor& factor, size_t measure) {
  Curves::Curve curve{factor.label};
  for (const Factor::Level& level : factor.levels) curve.points.push_back({level.name, level.x});
  std::vector<std::vector<double>> values(factor.levels.size());
  for_each_reading(results, factor, measure, [&](size_t level, const Estimate& estimate) {
    values[level].push_back(*estimate.value);
    curve.points[level].estimate = estimate;
  });
  for (size_t level = 0; level < values.size(); ++level) {
    if (values[level].size() < 2) continue;
    Tally tally;
    for (const double value : values[level]) tally.add(value);
    std::ranges::sort(values[level]);
    curve.points[level].estimate = {tally.mean(), tally.n,
                                    Interval{quantile_of(values[level], 0.1), quantile_of(values[level], 0.9)}};
  }
  return curve;
}

std::optional<double> variance_explained(const Results& results, const Factor& factor, size_t measure) {
  Tally all;
  std::vector<Tally> levels(factor.levels.size());
  for_each_reading(results, factor, measure, [&](size_t level, const Estimate& estimate) {
    all.add(*estimate.value);
    levels[level].add(*estimate.value);
  });
  const auto square = [](double value) { return value * value; };
  double total = 0;
  double within = 0;
  for_each_reading(results, factor, measure, [&](size_t level, const Estimate& estimate) {
    total += square(*estimate.value - *all.mean());
    within += square(*estimate.value - *levels[level].mean());
  });
  if (total < kRounding * kRounding) return std::nullopt;
  // Bins of sampled points differ by chance too, which the degrees of freedom take out. A grid has no chance in it.
  const auto used = static_cast<double>(std::ranges::count_if(levels, [](const Tally& tally) { return tally.n > 0; }));
  if (factor.binned && all.n > used) within *= (all.n - 1) / (all.n - used);
  return std::max(0.0, 1 - within / total);
}

HeatMap heat_map_of(const Results& results, const Factor& x, const Factor& y, size_t measure) {
  std::vector<Tally> cells(x.levels.size() * y.levels.size());
  for (size_t point = 0; point < results.points.size(); ++point) {
    const std::optional<double>& value = results.points[point].measured[measure].value;
    if (!value || x.level_of[point] < 0 || y.level_of[point] < 0) continue;
    cells[static_cast<size_t>(y.level_of[point]) * x.levels.size() + static_cast<size_t>(x.level_of[point])].add(
        *value);
  }
  HeatMap map{{"Two parameters together", "Each cell is the mean of its points."},
              axis_of(results.measures[measure]),
              side_of(x),
              side_of(y)};
  if (x.binned || y.binned)
    map.heading.caption += " A sampled range is cut into equal stretches, named by their middles.";
  for (const Tally& cell : cells) map.cells.push_back(cell.mean());
  return map;
}

}  // namespace lastseen::report
