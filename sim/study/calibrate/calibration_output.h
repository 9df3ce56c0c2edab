#pragma once

#include "study/calibrate/fitted_scenario.h"
#include "study/points/target.h"

namespace lastseen {

struct CalibrationReport {
  const ScenarioFile& file;
  const Calibration& calibration;
  const FittedScenario& fitted;
  /// Of the scenario as it was, and as it was written.
  GameMatch before;
  GameMatch after;
  std::filesystem::path out;
  std::vector<Target> requirements;

  bool meets(const Target& requirement) const { return requirement.contains(after.agreement()); }
};

std::string calibration_text(const CalibrationReport& report);
std::string calibration_json_text(const CalibrationReport& report);

}  // namespace lastseen
