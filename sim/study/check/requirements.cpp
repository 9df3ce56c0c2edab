#include "study/check/requirements.h"

#include <fmt/format.h>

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
  const std::vector<ScenarioRun> runs = runs_of(scenarios);
  std::vector<std::string> presets;
  for (const auto& [scenario, run] : runs) {
    if (by_preset && run.status != CheckStatus::Error) add_once(presets, run.preset);
  }
  if (presets.empty()) presets.emplace_back();
  std::vector<Requirement> judged;
  for (const Target& target : targets) {
    for (const std::string& preset : presets) {
      MeasureSamples samples(target.measure);
      for (const auto& [scenario, run] : runs) {
        if (run.status != CheckStatus::Error && (!by_preset || run.preset == preset)) samples.add({&run.figures, 1});
      }
      judged.push_back({target, preset, samples.estimate()});
    }
  }
  return judged;
}

}  // namespace lastseen
