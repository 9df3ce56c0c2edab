#pragma once

#include <map>

#include "study/suite/rates.h"

namespace lastseen {

/// One preset's runs.
struct PresetSummary {
  std::string preset;
  int runs = 0;
  /// One for each of `lastseen::rates()`.
  std::vector<Estimate> rates;
  /// The same less the first preset's, over the scenarios that both ran. The first preset has none.
  std::vector<Estimate> differences;
  std::array<int, kOutcomeNames.size()> outcomes{};
  /// Runs, by the stop reason of their last search.
  std::array<int, kStopReasonNames.size()> stop_reasons{};
  /// One for each of `metrics()`, over the runs in which it is a number.
  std::vector<Tally> means = std::vector<Tally>(metrics().size());
  EnemyCounts by_enemy;

  const Tally& tally_of(std::string_view metric) const {
    return means[static_cast<size_t>(find_metric(metric) - metrics().data())];
  }
  bool has_goals() const { return rates[kGhostRate].n > 0; }
};

/// Its intervals are a sweep's: the players of one scenario are not independent.
class Summary {
 public:
  void add(const std::string& scenario, const std::string& preset, const RunFigures& run);
  /// In the order first met.
  std::vector<PresetSummary> presets() const;
  /// What makes the rates mean less than they seem to.
  std::vector<std::string> warnings() const;

 private:
  struct Group {
    PresetSummary summary;
    /// A tally for each rate, by the number of the situation's first scenario.
    std::map<size_t, std::vector<Tally>> by_scenario;

    /// Of the scenarios that `other` ran too.
    std::vector<Tally> tallies(size_t rate, const Group& other) const;
  };

  std::map<std::string, size_t> scenario_numbers_;
  /// By the scenario's number.
  std::vector<std::uint64_t> situation_of_;
  Situations situations_;
  std::vector<Group> groups_;
};

}  // namespace lastseen
