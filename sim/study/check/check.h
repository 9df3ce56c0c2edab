#pragma once

#include "io/json/written.h"
#include "io/scenario/suite.h"
#include "study/check/baseline_comparison.h"
#include "study/check/check_verdict.h"
#include "study/suite/summary.h"

namespace lastseen {

struct CheckOptions {
  Overrides overrides;
  /// Unset for each scenario's own.
  std::optional<std::uint64_t> seed;
  std::optional<std::filesystem::path> baseline;
  Strictness strictness;
  /// Differences from the baseline fail nothing, and each scenario comes back with its new file.
  bool accept = false;
  /// The new files drop the presets that did not run.
  bool prune = false;
  bool with_json = false;
  /// The words of this command, to which `--only ID` is added to rerun one scenario.
  std::vector<std::string> command;
};

struct CheckedRun {
  /// Empty for a scenario whose mistakes hide its presets.
  std::string preset;
  CheckStatus status = CheckStatus::Error;
  /// Its failures start with the missed expectations.
  Comparison comparison;
  /// Those of the baseline's run, if it has one to compare with.
  std::optional<RunFigures> before;
  RunFigures figures;
  /// What changed in its level, in words; empty if nothing is known to have.
  std::string level_changes;
  /// As in a result of `run`, with the verdict under `check`.
  WrittenJson json;
};

struct CheckedScenario {
  const ScenarioFile* file = nullptr;
  /// At least one.
  std::vector<CheckedRun> runs;
  /// With a mistake in these, every run is an error.
  Diagnostics diagnostics;
  /// The names under `expect.presets` that no run had.
  std::vector<std::string> unchecked_presets;
  /// With `accept`, unless the file holds this already.
  std::optional<std::string> new_baseline;
  std::string rerun;
};

struct ScenarioRun {
  const CheckedScenario& scenario;
  const CheckedRun& run;
};

std::vector<ScenarioRun> runs_of(std::span<const CheckedScenario> scenarios);

/// Runs one scenario with each preset. It reads the baseline, and writes nothing.
CheckedScenario check_scenario(const ScenarioFile& file, Diagnostics from_loading, const CheckOptions& options,
                               Simulator& simulator);

/// A run's `check` in a result: whether it passed, and all that differed.
Json verdict_json(const CheckedScenario& scenario, const CheckedRun& run);

}  // namespace lastseen
