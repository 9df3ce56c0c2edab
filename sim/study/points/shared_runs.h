#pragma once

#include <mutex>

#include "run/equivalent_values.h"
#include "study/points/plan.h"
#include "study/suite/run_figures.h"

namespace lastseen {

/// One scenario, played at one point.
struct PlayedCell {
  /// One for each seed, or only one if no seed can change it.
  std::vector<RunFigures> runs;
  /// The figures of each, as the end of its row in runs.csv. None if no rows were wanted.
  std::vector<std::string> row_ends;
  std::uint64_t digest = 0;
  EquivalentValues equivalents;
};

/// A study's latest runs, for the points at which they would go the same way. Any thread may use it. What it happens to
/// hold changes no result.
class SharedRuns {
 public:
  explicit SharedRuns(const StudyPlan& plan);

  /// Null unless one is known to stand for these settings.
  std::shared_ptr<const PlayedCell> find(size_t preset, size_t scenario, std::span<const Setting> settings, bool rows);
  void offer(size_t preset, size_t scenario, std::span<const Setting> settings, std::shared_ptr<const PlayedCell> cell);

 private:
  struct Known {
    std::vector<Setting> settings;
    std::shared_ptr<const PlayedCell> cell;
  };

  size_t scenarios_;
  size_t most_for_a_scenario_;
  std::mutex mutex_;
  /// By preset and scenario, the latest first.
  std::vector<std::vector<Known>> known_;
};

}  // namespace lastseen
