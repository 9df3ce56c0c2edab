#include "study/points/measure.h"

#include <fmt/format.h>

#include "core/lists.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

std::optional<double> quantile_named(std::string_view word) {
  if (word == "median") return 0.5;
  const std::optional<double> percent = word.starts_with('p') ? parse_number(word.substr(1)) : std::nullopt;
  return percent && *percent >= 0 && *percent <= 100 ? std::optional(*percent / 100) : std::nullopt;
}

}  // namespace

std::span<const Measure> rate_measures() {
  static const std::vector<Measure> table = [] {
    std::vector<Measure> measures;
    for (const Rate& rate : rates()) measures.push_back({.name = std::string(rate.name), .rate = measures.size()});
    return measures;
  }();
  return table;
}

std::span<const Measure> mean_measures() {
  static const std::vector<Measure> table = [] {
    std::vector<Measure> measures;
    for (const Metric& metric : metrics()) {
      if (metric.type != MetricType::Name) measures.push_back({std::string(metric.name), Measure::Kind::Mean, &metric});
    }
    return measures;
  }();
  return table;
}

std::optional<Measure> parse_measure(std::string_view text, const SourceLocation& place, Diagnostics& diagnostics) {
  text = trimmed(text);
  const std::string_view head = text.substr(0, text.find('.'));
  const std::string tail = lower_case(text.substr(std::min(text.size(), head.size() + 1)));
  if (const Measure* rate = find_item(rate_measures(), text, &Measure::name)) return *rate;
  const Measure* mean = find_item(mean_measures(), head, &Measure::name);
  if (mean != nullptr && (text == head || tail == "mean")) return *mean;
  const Metric* metric = find_metric(head);
  if (metric == nullptr) {
    std::vector<std::string_view> known = mapped(rates(), &Rate::name);
    for (const Metric& each : metrics()) known.push_back(each.name);
    diagnostics.error(place, fmt::format("unknown measure {}{}", in_quotes(text), suggest(head, known)));
  } else if (metric->type == MetricType::Name) {
    if (const std::string_view* name = find_item(metric->names, tail, lower_case))
      return Measure{fmt::format("{}.{}", head, *name), Measure::Kind::Share, metric, 0, *name};
    diagnostics.error(place, "{0} is not a number; for the share of one value write {0}.NAME, with one of {1}", head,
                      join(metric->names, ", "));
  } else {
    if (const std::optional<double> share = quantile_named(tail))
      return Measure{fmt::format("{}.{}", head, tail), Measure::Kind::Quantile, metric, *share};
    diagnostics.error(place, "unknown measure {0}; expected {1}, {1}.median or a percentile such as {1}.p90",
                      in_quotes(text), head);
  }
  return std::nullopt;
}

Tally MeasureSamples::tally_of(const RunFigures& run) const {
  if (measure_->kind == Measure::Kind::Rate) return rates()[measure_->rate].of(run);
  const MetricValue& value = run.value_of(*measure_->metric);
  if (const auto* number = std::get_if<double>(&value)) return {*number, 1};
  if (const auto* name = std::get_if<std::string_view>(&value)) return {*name == measure_->counted ? 1.0 : 0.0, 1};
  return {};
}

void MeasureSamples::add(std::span<const RunFigures> runs) {
  const size_t scenario = runs.empty() ? tallies_.size() : situations_.first_like(runs.front(), tallies_.size());
  Tally total;
  for (const RunFigures& run : runs) {
    const Tally tally = tally_of(run);
    total += tally;
    if (measure_->kind == Measure::Kind::Quantile && tally.n > 0) numbers_.emplace_back(tally.sum, scenario);
  }
  const auto count = static_cast<double>(std::max<size_t>(1, runs.size()));
  tallies_.emplace_back();
  tallies_[scenario] += {total.sum / count, total.n / count};
}

void MeasureSamples::clear() {
  tallies_.clear();
  situations_ = {};
  numbers_.clear();
}

Estimate MeasureSamples::estimate() const {
  if (measure_->kind == Measure::Kind::Quantile) return estimate_quantile();
  if (measure_->is_rate() || measure_->name == "agreement") return jackknife_rate(tallies_);
  Estimate mean = jackknife_mean(tallies_);
  // No metric is below 0.
  if (mean.interval) mean.interval->low = std::max(0.0, mean.interval->low);
  return mean;
}

// Woodruff's interval: that of the share of numbers below the quantile, mapped back to numbers.
Estimate MeasureSamples::estimate_quantile() const {
  if (numbers_.empty()) return {};
  std::vector<double> sorted = mapped(numbers_, &std::pair<double, size_t>::first);
  std::ranges::sort(sorted);
  Estimate estimate{quantile_of(sorted, measure_->quantile), jackknife_mean(tallies_).n};
  std::vector<Tally> below(tallies_.size());
  for (const auto& [number, scenario] : numbers_) below[scenario].add(number <= *estimate.value ? 1 : 0);
  if (std::ranges::count_if(below, [](const Tally& tally) { return tally.n > 0; }) < 2) return estimate;
  const Estimate share = jackknife_rate(below);
  const double reach = std::max(*share.value - share.interval->low, share.interval->high - *share.value);
  estimate.interval =
      Interval{quantile_of(sorted, measure_->quantile - reach), quantile_of(sorted, measure_->quantile + reach)};
  return estimate;
}

}  // namespace lastseen
