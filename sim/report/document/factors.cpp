#include "report/document/factors.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "io/text/text.h"

namespace lastseen::report {
namespace {

constexpr size_t kMostLevels = 16;
/// A sweep of one key is read for its curve, which bins would coarsen.
constexpr size_t kMostLevelsOfLoneKey = 64;

/// As many as leave a few points in each cell of a heat map.
int bins_for(size_t points) { return std::clamp(static_cast<int>(std::sqrt(static_cast<double>(points) / 3)), 3, 12); }

void bin(Factor& factor, std::span<const KeyValue> values, double low, double high) {
  const int bins = bins_for(values.size());
  const double width = (high - low) / bins;
  factor.sampled = true;
  for (int index = 0; index < bins; ++index) {
    const double middle = low + (index + 0.5) * width;
    const int digits = std::clamp(static_cast<int>(fmt::format("{:.0f}", std::abs(middle) / width).size()) + 1, 2, 9);
    factor.levels.push_back({format_number(round_to_digits(middle, digits)), middle});
  }
  for (const KeyValue& value : values) {
    factor.level_of.push_back(value.number ? std::min(bins - 1, static_cast<int>((*value.number - low) / width)) : -1);
  }
}

/// Joins neighbouring values until there are no more than `most_levels`, each named by its lowest and its highest.
void group_neighbours(Factor& factor, size_t most_levels) {
  const std::vector<Factor::Level> values = std::exchange(factor.levels, {});
  factor.grouped = true;
  const size_t size = (values.size() + most_levels - 1) / most_levels;
  for (size_t first = 0; first < values.size(); first += size) {
    const Factor::Level& low = values[first];
    const Factor::Level& high = values[std::min(first + size, values.size()) - 1];
    factor.levels.push_back({&low == &high ? low.name : low.name + "–" + high.name, (*low.x + *high.x) / 2});
  }
  for (int& level : factor.level_of) level = level < 0 ? level : level / static_cast<int>(size);
}

void keep_first_levels(Factor& factor, size_t most_levels) {
  factor.levels.resize(most_levels);
  factor.label += fmt::format(", the first {}", most_levels);
  std::ranges::replace_if(factor.level_of, [&](int level) { return std::cmp_greater_equal(level, most_levels); }, -1);
}

/// `values` has one for each point.
Factor factor_of(Factor factor, std::span<const KeyValue> values, size_t most_levels, bool sampled) {
  std::map<std::string_view, int> level_by_name;
  Range range{kInfinity, -kInfinity};
  for (const KeyValue& value : values) {
    if (value.number) range = {std::min(range.min, *value.number), std::max(range.max, *value.number)};
    if (value.text.empty() || (sampled && factor.levels.size() > most_levels)) continue;
    if (level_by_name.emplace(value.text, 0).second) factor.levels.push_back({value.text, value.number});
  }
  if (sampled && factor.levels.size() > most_levels && range.max - range.min > kRounding) {
    factor.levels.clear();
    bin(factor, values, range.min, range.max);
    return factor;
  }
  std::ranges::stable_sort(factor.levels, {}, &Factor::Level::x);
  for (size_t level = 0; level < factor.levels.size(); ++level)
    level_by_name.at(factor.levels[level].name) = static_cast<int>(level);
  for (const KeyValue& value : values) {
    const auto level = level_by_name.find(value.text);
    factor.level_of.push_back(level == level_by_name.end() ? -1 : level->second);
  }
  // Keys that move together may have one of them stand still, and then only names tell the levels apart.
  const bool on_a_line = !factor.levels.empty() && factor.levels.front().x &&
                         std::ranges::adjacent_find(factor.levels, {}, &Factor::Level::x) == factor.levels.end();
  for (Factor::Level& level : factor.levels) level.x = on_a_line ? level.x : std::nullopt;
  if (factor.levels.size() > most_levels) (on_a_line ? group_neighbours : keep_first_levels)(factor, most_levels);
  return factor;
}

/// Its levels lie along its first key.
Factor factor_of_axis(const Results& results, const AxisRow& axis, size_t most_levels) {
  const auto keys = mapped(axis.keys, [&](size_t key) { return std::string_view(results.keys[key]); });
  const Parameter* parameter = find_parameter(keys.front());
  const std::string_view unit = parameter != nullptr ? parameter->unit() : "";
  Factor factor{join(keys, " + "),
                unit.empty() ? std::string(keys.front()) : fmt::format("{} ({})", keys.front(), unit)};
  if (keys.size() > 1) factor.label += fmt::format(", with {}", fmt::join(std::span(keys).subspan(1), " and "));
  std::vector<KeyValue> values;
  values.reserve(results.points.size());
  for (const PointRow& point : results.points) {
    KeyValue& value = values.emplace_back(point.values[axis.keys.front()]);
    for (const size_t key : std::span(axis.keys).subspan(1)) value.text += " + " + point.values[key].text;
  }
  return factor_of(std::move(factor), values, most_levels, axis.sampled);
}

/// Whether each value of one key comes with just one of the other's.
bool move_together(const Results& results, size_t first, size_t second) {
  std::map<std::string_view, std::string_view> forth;
  std::map<std::string_view, std::string_view> back;
  return std::ranges::all_of(results.points, [&](const PointRow& point) {
    const std::string_view a = point.values[first].text;
    const std::string_view b = point.values[second].text;
    return forth.try_emplace(a, b).first->second == b && back.try_emplace(b, a).first->second == a;
  });
}

/// For listed points. Among many values that never repeat, as from an optimiser, every key would seem to move with
/// every other, so those stay apart.
std::vector<AxisRow> axes_of_listed(const Results& results) {
  std::vector<AxisRow> axes;
  std::vector<AxisRow> many_valued;
  for (size_t key = 0; key < results.keys.size(); ++key) {
    std::set<std::string_view> names;
    for (const PointRow& point : results.points) {
      if (names.size() <= kMostLevels) names.insert(point.values[key].text);
    }
    if (names.size() > kMostLevels) {
      many_valued.push_back({{key}});
      continue;
    }
    const auto axis =
        std::ranges::find_if(axes, [&](const AxisRow& each) { return move_together(results, each.keys.front(), key); });
    (axis != axes.end() ? *axis : axes.emplace_back()).keys.push_back(key);
  }
  axes.insert(axes.end(), many_valued.begin(), many_valued.end());
  return axes;
}

/// Calls `take(level, estimate)` for each point that has a level and a value.
template <typename Take>
void for_each_reading(const Results& results, const Factor& factor, size_t measure, const Take& take) {
  for (size_t point = 0; point < results.points.size(); ++point) {
    const Estimate& estimate = results.points[point].measured[measure];
    if (factor.level_of[point] >= 0 && estimate.value) take(static_cast<size_t>(factor.level_of[point]), estimate);
  }
}

HeatMap::Side side_of(const Factor& factor) { return {factor.label, mapped(factor.levels, &Factor::Level::name)}; }

}  // namespace

std::vector<Factor> find_factors(const Results& results) {
  std::vector<Factor> factors;
  const std::vector<AxisRow> axes = results.axes.empty() ? axes_of_listed(results) : results.axes;
  for (const AxisRow& axis : axes)
    factors.push_back(factor_of_axis(results, axis, axes.size() == 1 ? kMostLevelsOfLoneKey : kMostLevels));
  const auto presets = mapped(results.points, [](const PointRow& point) { return KeyValue{point.preset}; });
  factors.push_back(factor_of({"preset", "preset"}, presets, kMostLevels, false));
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
  // Bins of sampled or listed points differ by chance too, which the degrees of freedom take out. A grid has no chance.
  const auto used = static_cast<double>(std::ranges::count_if(levels, [](const Tally& tally) { return tally.n > 0; }));
  if ((factor.sampled || (results.axes.empty() && factor.grouped)) && all.n > used)
    within *= (all.n - 1) / (all.n - used);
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
  if (x.sampled || y.sampled)
    map.heading.caption += " A sampled range is cut into equal stretches, named by their middles.";
  map.cells = mapped(cells, &Tally::mean);
  return map;
}

}  // namespace lastseen::report
