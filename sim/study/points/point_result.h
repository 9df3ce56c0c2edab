#pragma once

#include "io/json/written.h"
#include "run/miss_cause.h"
#include "study/points/figures.h"

namespace lastseen {

/// A point's rates less those of a reference point, scenario by scenario.
struct PointDifference {
  size_t from = 0;
  std::vector<Estimate> rates;
};

/// What one point's runs come to. A scenario's seeds share the weight of one run in every count.
struct PointResult {
  struct Value {
    std::string key;
    /// As in a preset file.
    std::string text;
    WrittenJson json;
  };
  /// `key` does less than it says here, because of `limit_key`.
  struct Mask {
    std::string key;
    std::string limit_key;
  };

  size_t point = 0;
  std::string preset;
  std::vector<Value> values;
  /// Why this is no valid preset. There are no figures then.
  std::string error;
  std::vector<Mask> masks;
  /// Whether a seed could change any of its runs.
  bool random = false;
  /// Equal for two points only if every run decided and measured the same.
  std::uint64_t digest = 0;
  size_t runs = 0;
  /// One for each row of this release's table, as are the counts below. Those that its study lacks stay empty.
  std::vector<Estimate> rates = std::vector<Estimate>(rate_measures().size());
  std::vector<Estimate> means = std::vector<Estimate>(mean_measures().size());
  /// One for each measure that was asked for.
  std::vector<Estimate> measured;
  /// Players.
  std::array<double, kOutcomeNames.size()> outcomes{};
  /// Runs, by their last search.
  std::array<double, kStopReasonNames.size()> stop_reasons{};
  /// Runs in which the player escaped or went unnoticed.
  std::array<double, kMissCauseNames.size()> miss_causes{};
  /// Only a study that has `strand_rate` has these.
  EnemyCounts by_enemy;
  /// For paired differences: each rate's tallies by scenario.
  std::vector<std::vector<Tally>> by_scenario = std::vector<std::vector<Tally>>(rate_measures().size());
  /// The bytes of its rows in runs.csv, and `hash_rows` of them.
  std::uint64_t rows_size = 0;
  std::uint64_t rows_hash = 0;
  /// Only `DifferenceFromFirst` sets it, and no checkpoint keeps it.
  std::optional<PointDifference> difference;
};

/// Measures each point against the first valid one that it was shown.
class DifferenceFromFirst {
 public:
  void set(PointResult& point);

 private:
  std::optional<PointResult> first_;
};

/// Continues `hash` over whole lines, so that it does not matter where they were cut into parts.
std::uint64_t hash_rows(std::uint64_t hash, std::string_view rows);

/// "search.radius_m=4 search.dwell_s=0"
std::string values_text(const PointResult& point);

}  // namespace lastseen
