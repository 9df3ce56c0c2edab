#pragma once

#include "study/infiltrate/route_trial.h"

namespace lastseen {

struct Infiltration {
  /// The fastest, the widest, and then those that go other ways. A real run has ghosted each.
  std::vector<TriedRoute> routes;
  /// The rest is for when there is none. The enemies without any one of whom a route opens.
  std::vector<size_t> blockers;
  /// Unset if even an empty level could not be crossed: in time, or for its doors.
  std::optional<TriedRoute> least_seen;
  /// With every door open and nobody about.
  double shortest_s = 0;

  bool possible() const { return !routes.empty(); }
};

/// The survey's player must have goals. Throws TooLarge.
Infiltration infiltrate(const PatrolSurvey& survey, Simulator& simulator, Workers& workers);

/// What a designer should know, a sentence each.
std::vector<std::string> infiltration_findings(const Infiltration& found, const PatrolSurvey& survey);
/// "at 12.3 s near [1, 0, 2]: 0.4 s later, and camera sees the player"; empty without such a moment.
std::string tightest_words(const TriedRoute& route, const ScenarioFile& file);
/// `folder` is where the routes' files are, if they were written.
std::string infiltration_text(const Infiltration& found, const PatrolSurvey& survey,
                              const std::optional<std::filesystem::path>& folder);
std::string infiltration_json_text(const Infiltration& found, const PatrolSurvey& survey,
                                   const std::optional<std::filesystem::path>& folder);
/// The scenario `spec` with the one player alone, and on this route. With `spell_out_presets`, as after --preset
/// or --set, each enemy gets the settings that the route was found for.
std::string route_scenario_text(ScenarioSpec spec, const PatrolSurvey& survey, const TriedRoute& route,
                                bool spell_out_presets);
inline std::filesystem::path file_of(const TriedRoute& route, const std::filesystem::path& folder) {
  return folder / (route.name + ".yaml");
}

}  // namespace lastseen
