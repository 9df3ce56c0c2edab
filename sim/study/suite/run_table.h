#pragma once

#include "io/text/table.h"
#include "study/suite/run_figures.h"
#include "study/suite/run_plan.h"

namespace lastseen {

/// The rows that `run` prints, one for each run.
class RunTable {
 public:
  /// Heists leave out the search's figures, unless `with_searches`.
  RunTable(std::span<const RunSpec> runs, bool heists, bool with_searches);

  void add(const RunSpec& run, const RunFigures& figures);
  /// `options` are those that another command needs to play the same runs, each after a space.
  std::string text(std::string_view options) const;

 private:
  size_t runs_;
  std::vector<std::string> columns_;
  TextTable table_;
  /// Of many heists, only some of those that went wrong have rows.
  bool only_failures_;
  size_t failures_ = 0;
  const ScenarioFile* first_failure_ = nullptr;
};

}  // namespace lastseen
