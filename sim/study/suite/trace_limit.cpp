#include "study/suite/trace_limit.h"

#include <fmt/format.h>

#include "io/text/text.h"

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

}  // namespace lastseen
