#pragma once

#include <string>

#include "run/metrics.h"

namespace lastseen {

/// How runs compare with what their scenarios say was `observed` in the game.
class Agreement {
 public:
  /// One preset's, for one metric.
  struct Row {
    std::string preset;
    const Metric* metric = nullptr;
    int cases = 0;
    int agreed = 0;
    /// Where one has a value and the other none.
    int only_in_game = 0;
    int only_here = 0;
    /// Where both have one, but the two are too far apart or are other names.
    int differing = 0;
    /// The run's less the game's, wherever both are numbers.
    std::vector<double> differences;

    std::optional<double> median_difference() const;
    /// "Ordinary agrees with the game on detection_s in 93 of 100 runs (93%). …"
    std::string sentence() const;
  };

  struct Miss {
    std::string scenario;
    std::string preset;
    GameComparison comparison;
  };

  void add(const std::string& scenario, const std::string& preset, std::span<const GameComparison> comparisons);

  const std::vector<Row>& rows() const { return rows_; }
  /// The worst first.
  std::vector<Miss> misses() const;
  /// For the terminal; empty if nothing was observed.
  std::string text() const;

 private:
  std::vector<Row> rows_;
  std::vector<Miss> misses_;
};

/// What the player is at that time, as "detected"; empty for a metric that is no moment.
std::string_view moment_words(const Metric& metric);
/// "detection_s is 3.2 in the game, and none here"
std::string comparison_words(const GameComparison& comparison);

}  // namespace lastseen
