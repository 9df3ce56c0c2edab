#include "study/suite/play_run.h"

#include <fmt/format.h>

#include "io/text/text.h"
#include "world/too_large.h"

namespace lastseen {

std::optional<InputError> too_long_to_trace(const ScenarioFile& file) {
  constexpr double kMostActorSeconds = 500000;
  const Scenario& scenario = file.scenario;
  const size_t actors = scenario.enemies.size() + scenario.players.size();
  if (scenario.duration_s * static_cast<double>(actors) <= kMostActorSeconds) return std::nullopt;
  return InputError(
      SourceLocation::of_file(file.path),
      fmt::format("{} for {:.0f} s is more than a trace's limit of {}; lower duration_s", counted(actors, "actor"),
                  scenario.duration_s, counted(kMostActorSeconds, "actor-second")));
}

RunResult play_run(Simulator& simulator, const ScenarioFile& file, std::span<const Preset> presets, std::uint64_t seed,
                   Detail detail) {
  if (const std::optional<InputError> refusal = detail == Detail::Trace ? too_long_to_trace(file) : std::nullopt)
    throw InputError(*refusal);
  try {
    return Run(simulator, file.scenario, presets, seed, detail).finish();
  } catch (const TooLarge& error) {
    throw InputError(SourceLocation::of_file(file.path), error.what());
  }
}

}  // namespace lastseen
