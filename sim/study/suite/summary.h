#pragma once

#include <map>

#include "run/metrics.h"
#include "study/stats/statistics.h"

namespace lastseen {

/// What a summary needs of one run.
struct RunFigures {
  RunFigures() = default;
  explicit RunFigures(const RunResult& result);

  /// One for each of `metrics()`.
  std::vector<MetricValue> values;
  /// Players, by outcome.
  std::array<int, kOutcomeNames.size()> outcomes{};

  const MetricValue& value_of(const Metric& metric) const {
    return values[static_cast<size_t>(&metric - metrics().data())];
  }
  /// The place of the run's value among the metric's names; unset for null.
  std::optional<size_t> name_index(const Metric& metric) const;
  /// Found, of found and escaped.
  Tally found() const;
  /// Noticed, of all.
  Tally noticed() const;
};

/// One preset's runs.
struct PresetSummary {
  std::string preset;
  int runs = 0;
  Tally found;
  Tally noticed;
  std::array<int, kOutcomeNames.size()> outcomes{};
  /// Runs, by the stop reason of their last search.
  std::array<int, kStopReasonNames.size()> stop_reasons{};
  /// One for each of `metrics()`, over the runs in which it is a number.
  std::vector<Tally> means = std::vector<Tally>(metrics().size());
  /// From the first preset, over the scenarios that both ran; unset for the first.
  std::optional<Estimate> find_rate_difference;
  std::optional<Estimate> detect_rate_difference;

  void add(const RunFigures& run);
};

class Summary {
 public:
  void add(const std::string& scenario, const std::string& preset, const RunFigures& run);
  /// In the order first met.
  std::vector<PresetSummary> presets() const;

 private:
  struct Rates {
    Tally found;
    Tally noticed;
  };
  struct Group {
    PresetSummary summary;
    std::map<std::string, Rates> by_scenario;
  };

  std::vector<Group> groups_;
};

}  // namespace lastseen
