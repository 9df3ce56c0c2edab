#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/text/text.h"
#include "report/document/factors.h"
#include "report/document/sections.h"
#include "study/explain/words.h"

namespace lastseen::report {
namespace {

// These keep the page small and quick, whatever the study's size.
constexpr size_t kMostTableCells = 200000;
constexpr size_t kMostFactorsPaired = 6;
constexpr size_t kMostKeysTold = 4;

struct RankedFactor {
  const Factor* factor = nullptr;
  double explained = 0;
};

/// By falling importance; empty if the measure does not vary.
std::vector<RankedFactor> ranked(const Results& results, std::span<const Factor> factors, size_t measure) {
  std::vector<RankedFactor> ranks;
  for (const Factor& factor : factors) {
    if (const std::optional<double> share = variance_explained(results, factor, measure))
      ranks.push_back({&factor, *share});
  }
  std::ranges::stable_sort(ranks, std::greater(), &RankedFactor::explained);
  return ranks;
}

Intervals importance_of(const Results& results, std::span<const RankedFactor> ranks, size_t measure) {
  const Axis axis{"variance of " + results.measures[measure], Axis::Kind::Share};
  if (measure == 0 && !results.importance.empty()) {
    Intervals block{
        {"Importance",
         "Sobol's total effect: the variance that a key causes, alone and with others. Bars are 95% intervals."},
        axis};
    const bool one_preset = results.importance.front().preset == results.importance.back().preset;
    for (const KeyImportance& each : results.importance) {
      block.rows.push_back({one_preset ? each.key : fmt::format("{} ({})", each.key, each.preset), each.total});
    }
    return block;
  }
  Intervals block{
      {"Importance",
       "The variance between the points that each explains alone. What is left comes from their combinations."},
      axis};
  for (const RankedFactor& rank : ranks) block.rows.push_back({rank.factor->key, {rank.explained}});
  return block;
}

Section measure_section(const Results& results, std::span<const RankedFactor> ranks, size_t measure) {
  Curves curves{{"Each parameter's effect",
                 "A dot is the mean of the points with that value or those values. Its bar holds the middle 80% of "
                 "them, or is a lone point's 95% interval."},
                axis_of(results.measures[measure])};
  for (const RankedFactor& rank : ranks) curves.curves.push_back(effect_of(results, *rank.factor, measure));
  Section section{results.measures[measure], {std::move(curves)}};
  if (ranks.size() < 2) return section;
  section.blocks.emplace_back(importance_of(results, ranks, measure));
  Choice pairs{"Pair"};
  for (size_t second = 1; second < std::min(ranks.size(), kMostFactorsPaired); ++second) {
    for (const RankedFactor& first : ranks.first(second)) {
      const Factor& other = *ranks[second].factor;
      pairs.options.push_back(
          {first.factor->key + " × " + other.key, {heat_map_of(results, *first.factor, other, measure)}});
    }
  }
  section.blocks.emplace_back(std::move(pairs));
  return section;
}

bool has_several_presets(const Results& results) {
  return std::ranges::any_of(results.points,
                             [&](const PointRow& point) { return point.preset != results.points.front().preset; });
}

/// The `counts` of all points together and of the two extremes. Rows that count nothing are left out.
template <size_t Size>
Shares mix_of(const Results& results, const PointRow& lowest, const PointRow& highest, Heading heading,
              const std::array<std::string_view, Size>& names, std::array<double, Size> PointRow::* counts) {
  Shares shares{std::move(heading), {"All points"}};
  const bool differ = &lowest != &highest;
  if (differ) {
    shares.heading.caption +=
        fmt::format(" Lowest and highest are the points with the least and most {}.", results.measures.front());
    shares.series.push_back(fmt::format("Lowest (point {})", lowest.point));
    shares.series.push_back(fmt::format("Highest (point {})", highest.point));
  }
  for (size_t name = 0; name < Size; ++name) {
    Shares::Row row{std::string(names[name]), meaning_of(names[name]), {0}};
    for (const PointRow& point : results.points) row.counts.front() += (point.*counts)[name];
    if (differ) row.counts.insert(row.counts.end(), {(lowest.*counts)[name], (highest.*counts)[name]});
    if (row.counts.front() > 0) shares.rows.push_back(std::move(row));
  }
  return shares;
}

Section stops_and_misses(const Results& results, const PointRow& lowest, const PointRow& highest) {
  Section section{"Stops and misses", {}, false};
  section.add(mix_of(results, lowest, highest, stop_reasons_heading(), kStopReasonNames, &PointRow::stop_reasons));
  section.add(mix_of(results, lowest, highest, miss_causes_heading(), kMissCauseNames, &PointRow::miss_causes));
  return section;
}

std::string point_words(const Results& results, const PointRow& point) {
  if (results.keys.size() > kMostKeysTold) return fmt::format("point {}", point.point);
  std::vector<std::string> parts = settings_at(results, point);
  if (results.keys.empty() || has_several_presets(results)) parts.insert(parts.begin(), point.preset);
  return join(parts, ", ");
}

std::string effect_finding(const Results& results, const RankedFactor& rank, bool alone, bool foremost) {
  const Axis axis = axis_of(results.measures.front());
  std::vector<Curves::Reading> readings = effect_of(results, *rank.factor, 0).points;
  std::erase_if(readings, [](const Curves::Reading& reading) { return !reading.estimate.value; });
  // The first of equals, as in `extreme_points`.
  const auto value_of = [](const Curves::Reading& each) { return each.estimate.value; };
  const auto low = std::ranges::min_element(readings, {}, value_of);
  const auto high = std::ranges::max_element(readings, {}, value_of);
  const char* at = rank.factor->sampled ? "near" : "at";
  const std::string change = fmt::format("from {} {} {} to {} {} {}", figure_text(low->estimate.value, axis), at,
                                         low->name, figure_text(high->estimate.value, axis), at, high->name);
  if (alone) return fmt::format("{} moves it {}.", rank.factor->key, change);
  return fmt::format("{} {}: alone it explains {:.0f}% of the variation, and moves the mean {}.", rank.factor->key,
                     foremost ? "matters most" : "is next", 100 * rank.explained, change);
}

void add_findings(const Results& results, std::span<const RankedFactor> ranks, Document& document) {
  constexpr double kNegligible = 0.01;
  const std::string& measure = results.measures.front();
  const Axis axis = axis_of(measure);
  const auto extremes = extreme_points(results);
  if (!extremes) return document.add_finding("No point has a {}: no run gave one.", measure);
  const Estimate& low = extremes->first->measured.front();
  const Estimate& high = extremes->second->measured.front();
  if (low.value == high.value) {
    return document.add_finding("{} is {} at every point: nothing that was varied moves it.", measure,
                                estimate_text(low, axis));
  }
  document.add_finding("Over the sweep, {} runs from {} to {}.", axis.label, figure_text(low.value, axis),
                       figure_text(high.value, axis));
  std::vector<std::string> idle;
  for (size_t place = 0; place < ranks.size(); ++place) {
    if (ranks[place].explained < kNegligible) {
      idle.push_back(ranks[place].factor->key);
    } else if (place < 2) {
      document.findings.push_back(effect_finding(results, ranks[place], ranks.size() == 1, place == 0));
    }
  }
  if (!idle.empty())
    document.add_finding("Under 1% of the variation comes from {}, taken alone.",
                         idle.size() > kMostKeysTold ? fmt::format("each of {} others", idle.size()) : listed(idle));
  document.add_finding("The highest is {}, with {}. As the best of many, it may do less well on other scenarios.",
                       estimate_text(high, axis), point_words(results, *extremes->second));
}

}  // namespace

std::optional<std::pair<const PointRow*, const PointRow*>> extreme_points(const Results& results) {
  std::optional<std::pair<const PointRow*, const PointRow*>> extremes;
  for (const PointRow& point : results.points) {
    const std::optional<double>& value = point.measured.front().value;
    if (!point.valid || !value) continue;
    if (!extremes) extremes = {&point, &point};
    if (value < extremes->first->measured.front().value) extremes->first = &point;
    if (value > extremes->second->measured.front().value) extremes->second = &point;
  }
  return extremes;
}

std::vector<std::string> settings_at(const Results& results, const PointRow& point) {
  std::vector<std::string> settings;
  for (size_t key = 0; key < results.keys.size(); ++key) {
    if (!point.values[key].text.empty()) settings.push_back(results.keys[key] + '=' + point.values[key].text);
  }
  return settings;
}

Table points_table(const Results& results) {
  const bool with_preset = has_several_presets(results);
  Table table{{"Points", "The highest first. Click a heading to sort."}, {{"Point"}}};
  if (with_preset) table.columns.push_back({"Preset"});
  for (const std::string& key : results.keys) table.columns.push_back({key});
  const Axis first = axis_of(results.measures.front());
  table.columns.insert(table.columns.end(), {first, {"95% from", first.kind}, {"95% to", first.kind}});
  std::vector<size_t> others;
  std::vector<std::string> shown;
  const Rate* lead = find_rate_named(results.measures.front());
  const bool about_goals = lead != nullptr && lead->role == Rate::Role::Goal;
  for (const Rate& rate : rates()) {
    if (rate.stands_beside(about_goals)) shown.emplace_back(rate.name);
  }
  if (about_goals) {
    shown.insert(shown.end(), {"heist_s", "unseen_s"});
  } else {
    shown.insert(shown.end(), {"detection_s", "search_s", "checked_weight", "travel_m"});
  }
  for (const std::string& name : shown) {
    const auto found = std::find(results.measures.begin() + 1, results.measures.end(), name);
    if (found == results.measures.end()) continue;
    others.push_back(static_cast<size_t>(found - results.measures.begin()));
    table.columns.push_back({name, axis_of(name).kind});
  }

  auto points = mapped(results.points, [](const PointRow& point) { return &point; });
  std::ranges::stable_sort(points, std::greater(), [](const PointRow* point) { return point->measured.front().value; });
  if (const auto half = static_cast<std::ptrdiff_t>(kMostTableCells / table.columns.size() / 2);
      std::ssize(points) > 2 * half) {
    std::erase_if(points, [](const PointRow* point) { return !point->measured.front().value; });
    if (std::ssize(points) > 2 * half) points.erase(points.begin() + half, points.end() - half);
    table.heading.caption =
        fmt::format("The {} with the highest and lowest {}; summary.csv has all {}.", counted(points.size(), "point"),
                    results.measures.front(), results.points.size());
  }
  for (const PointRow* point : points) {
    std::vector<Cell>& row = table.rows.emplace_back(std::vector<Cell>{point->point});
    if (with_preset) row.emplace_back(point->preset);
    for (const KeyValue& value : point->values) {
      row.push_back(value.number || value.text.empty() ? cell_of(value.number) : Cell(value.text));
    }
    const Estimate& estimate = point->measured.front();
    row.insert(row.end(), {cell_of(estimate.value), estimate.interval ? Cell(estimate.interval->low) : Cell(),
                           estimate.interval ? Cell(estimate.interval->high) : Cell()});
    for (const size_t measure : others) row.push_back(cell_of(point->measured[measure].value));
  }
  return table;
}

void add_sweep(const Results& results, Document& document) {
  const std::vector<Factor> factors = find_factors(results);
  add_findings(results, ranked(results, factors, 0), document);
  for (const std::string& warning : results.warnings) document.warnings.push_back(as_sentence(warning));
  const auto quick = std::ranges::find(results.measures, rates()[kQuickGiveUpRate].name);
  const auto extremes = extreme_points(results);
  if (extremes && quick != results.measures.end()) {
    const PointRow& highest = *extremes->second;
    const QuickGiveUps give_ups{"At the highest point, the enemy",
                                highest.measured[static_cast<size_t>(quick - results.measures.begin())]};
    add_quick_give_ups({&give_ups, 1}, document);
  }
  Choice measures{"Measure"};
  for (size_t measure = 0; measure < results.measures.size(); ++measure) {
    const std::vector<RankedFactor> ranks = ranked(results, factors, measure);
    if (!ranks.empty()) measures.options.push_back(measure_section(results, ranks, measure));
  }
  if (!measures.options.empty()) document.sections.push_back({"Effects", {std::move(measures)}});
  if (extremes) document.add(stops_and_misses(results, *extremes->first, *extremes->second));
  document.sections.push_back({"Points", {points_table(results)}});
}

}  // namespace lastseen::report
