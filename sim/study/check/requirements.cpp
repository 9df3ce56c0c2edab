#include "study/check/requirements.h"

#include <fmt/format.h>

#include <algorithm>

#include "study/suite/summary_text.h"

namespace lastseen {

std::string Requirement::name() const {
  return printable(preset.empty() ? target.measure.name : fmt::format("{} of {}", target.measure.name, preset));
}

std::string Requirement::text() const {
  return fmt::format("{} {}, and must be {}", name(),
                     estimate.value ? "is " + format_estimate(estimate) : "has no value, as no run has a case of it",
                     target.band_text());
}

std::vector<Requirement> judge_requirements(std::span<const Target> targets, std::span<const CheckedScenario> scenarios,
                                            bool by_preset) {
  std::vector<std::string> presets;
  for (const CheckedScenario& scenario : scenarios) {
    for (const CheckedRun& run : scenario.runs) {
      if (by_preset && run.status != CheckStatus::Error && std::ranges::find(presets, run.preset) == presets.end())
        presets.push_back(run.preset);
    }
  }
  if (presets.empty()) presets.emplace_back();
  std::vector<Requirement> judged;
  for (const Target& target : targets) {
    for (const std::string& preset : presets) {
      MeasureSamples samples(target.measure);
      for (const CheckedScenario& scenario : scenarios) {
        for (const CheckedRun& run : scenario.runs) {
          if (run.status != CheckStatus::Error && (!by_preset || run.preset == preset)) samples.add({&run.figures, 1});
        }
      }
      judged.push_back({target, preset, samples.estimate()});
    }
  }
  return judged;
}

}  // namespace lastseen
