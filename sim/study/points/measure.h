#pragma once

#include "io/text/diagnostics.h"
#include "study/suite/summary.h"

namespace lastseen {

/// One figure of a point's runs: a rate (`find_rate`), a metric's mean (`search_s`) or quantile
/// (`search_s.median`, `search_s.p90`), or the share of runs with a name (`stop_reason.TimeLimit`).
struct Measure {
  enum class Kind { Rate, Mean, Quantile, Share };

  std::string name = "find_rate";
  Kind kind = Kind::Rate;
  const Metric* metric = nullptr;
  double quantile = 0;
  /// What a Share counts.
  std::string_view counted;
  /// Into `rates()`, for a Rate.
  size_t rate = kFindRate;

  bool is_rate() const { return kind != Kind::Mean && kind != Kind::Quantile; }
};

std::optional<Measure> parse_measure(std::string_view text, const SourceLocation& place, Diagnostics& diagnostics);

// What every point reports.
std::span<const Measure> rate_measures();
/// The mean of each metric that is a number.
std::span<const Measure> mean_measures();

/// Collects one measure by scenario. A scenario's seeds share the weight of one run, and nulls count for nothing.
class MeasureSamples {
 public:
  explicit MeasureSamples(const Measure& measure) : measure_(&measure) {}

  /// One scenario's runs.
  void add(std::span<const RunFigures> runs);
  Estimate estimate() const;
  const std::vector<Tally>& by_scenario() const { return tallies_; }
  void clear();

 private:
  Tally tally_of(const RunFigures& run) const;
  Estimate estimate_quantile() const;

  const Measure* measure_;
  /// The first scenario of a situation has the tallies of all.
  std::vector<Tally> tallies_;
  Situations situations_;
  /// For a quantile: each number, and its scenario.
  std::vector<std::pair<double, size_t>> numbers_;
};

}  // namespace lastseen
