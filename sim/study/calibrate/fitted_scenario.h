#pragma once

#include "study/calibrate/calibration.h"

namespace lastseen {

/// One key of an enemy or of its preset. A value that is left out is an empty text.
struct FittedChange {
  std::string key;
  ParameterValue from;
  ParameterValue to;
};

struct FittedScenario {
  std::string text;
  /// The log that its recordings name; empty if it has none.
  std::string log_text;
  /// For each enemy.
  std::vector<std::vector<FittedChange>> changes;
};

/// `spec` is that of `run`, for the new file's folder. `log_name` is how that names the log.
FittedScenario fitted_scenario(ScenarioSpec spec, const RunSpec& run, const Calibration& calibration,
                               const std::string& log_name);

}  // namespace lastseen
