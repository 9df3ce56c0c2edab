#include "study/suite/play_run.h"

#include <fmt/format.h>

#include "io/text/text.h"
#include "run/duration.h"
#include "world/too_large.h"

namespace lastseen {

std::optional<InputError> too_long_to_trace(const ScenarioFile& file, std::span<const Preset> presets) {
  constexpr double kMostActorSeconds = 500000;
  const Scenario& scenario = file.scenario;
  const size_t actors = scenario.enemies.size() + scenario.players.size();
  const double duration_s = duration_of(scenario, presets);
  if (duration_s * static_cast<double>(actors) <= kMostActorSeconds) return std::nullopt;
  return InputError(SourceLocation::of_file(file.path),
                    "{} for {:.0f} s is more than a trace's limit of {}; lower duration_s", counted(actors, "actor"),
                    duration_s, counted(kMostActorSeconds, "actor-second"));
}

std::vector<std::string> warnings_about(const Scenario& scenario, const RunResult& result) {
  std::vector<std::string> warnings;
  for (const int index : result.cut_off) {
    const EnemySetup& enemy = scenario.enemies[static_cast<size_t>(index)];
    warnings.push_back(
        fmt::format("{} cannot get back to its {}, and stays where it is; a shut door or a link that leads only one "
                    "way cuts it off",
                    in_quotes(enemy.id), enemy.post.patrol.empty() ? "post" : "patrol"));
  }
  return warnings;
}

RunResult play_run(Simulator& simulator, const ScenarioFile& file, std::span<const Preset> presets, std::uint64_t seed,
                   Detail detail) {
  if (const std::optional<InputError> refusal =
          detail == Detail::Trace ? too_long_to_trace(file, presets) : std::nullopt)
    throw InputError(*refusal);
  try {
    return Run(simulator, file.scenario, presets, seed, detail).finish();
  } catch (const TooLarge& error) {
    throw InputError(SourceLocation::of_file(file.path), error.what());
  }
}

}  // namespace lastseen
