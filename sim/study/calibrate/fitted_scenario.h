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
  /// The log that its recordings name; empty if it has none. Its name tells its content, so that no later fit changes
  /// the log of a copy that the user has kept.
  std::string log_name;
  std::string log_text;
  /// For each enemy.
  std::vector<std::vector<FittedChange>> changes;
};

/// `spec` is that of `run`, for the new file's folder. `stem` is that file's name without its extension.
FittedScenario fitted_scenario(ScenarioSpec spec, const RunSpec& run, const Calibration& calibration,
                               const std::string& stem);

}  // namespace lastseen
