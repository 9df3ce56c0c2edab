#pragma once

#include "study/check/check.h"
#include "study/points/target.h"

namespace lastseen {

/// One `--require`, over all the runs of one preset.
struct Requirement {
  Target target;
  std::string preset;
  Estimate estimate;

  /// A measure that has no value meets no band.
  bool met() const { return target.contains(estimate.value); }
  /// "ghost_rate of Ordinary"
  std::string name() const;
  /// "ghost_rate of Ordinary is 0.12 (0.08 to 0.17, n=200), and must be 0.3 to 0.6"
  std::string text() const;
};

/// With `by_preset`, one for each target and preset name; or else for each target, over the scenarios' own presets.
std::vector<Requirement> judge_requirements(std::span<const Target> targets, std::span<const CheckedScenario> scenarios,
                                            bool by_preset);

}  // namespace lastseen
