#pragma once

#include "study/calibrate/game.h"
#include "study/infiltrate/blockage.h"
#include "study/points/target.h"

namespace lastseen {

struct InfiltrationOptions {
  /// Unset for the largest that has a route.
  std::optional<int> margin;
  /// How many to try, where the enemies draw anything by the seed.
  size_t seeds = kUsualSeeds;
  /// Hears what it is doing now.
  std::function<void(const std::string&)> on_stage = [](const std::string& /*stage*/) {};
};

struct Infiltration {
  std::optional<int> asked_margin;
  /// With nobody about. Unless the level changes and there is a route, also with every door open.
  double shortest_s = 0;
  /// Of all the routes. Unset if there is none.
  std::optional<int> margin;
  /// The fastest, the widest, and then those that go other ways. A real run has ghosted each.
  std::vector<TriedRoute> routes;
  /// Whether an enemy hears the player on them, or grows suspicious.
  bool disturbs = false;
  /// How many were tried, and the share of them with some route.
  size_t seeds = 1;
  double possible_share = 0;
  /// Of the seeds. Unset if any has no route.
  std::optional<int> least_margin;

  // The rest is for when there is none.
  Blockage blockage;
  /// Whether the level was too large to try every place at every time.
  bool cut_short = false;
  /// Whether a run got through all the same, as the samples or the footsteps happened to fall.
  bool met_luck = false;

  /// Of the routes, in the user's game. Unset if that has played none.
  std::optional<double> held_share() const {
    if (routes.empty() || !routes.front().held_in_game) return std::nullopt;
    return static_cast<double>(std::ranges::count(routes, true, &TriedRoute::held_in_game)) /
           static_cast<double>(routes.size());
  }
  bool possible() const { return margin.has_value(); }
};

/// The survey's player must have goals. Throws TooLarge.
Infiltration infiltrate(const PatrolSurvey& survey, const InfiltrationOptions& options, Simulator& simulator,
                        Workers& workers);

/// Notes in each route how it went. Throws GameFailure.
void play_in_game(std::span<TriedRoute> routes, const PatrolSurvey& survey, Game& game, Simulator& simulator,
                  Diagnostics& diagnostics);

/// A band for `margin`, `possible_share` or `held_share`.
std::optional<Target> parse_route_requirement(std::string_view text, const SourceLocation& place,
                                              Diagnostics& diagnostics);
bool meets(const Infiltration& found, const Target& requirement);

/// What a designer should know, a sentence each.
std::vector<std::string> infiltration_findings(const Infiltration& found, const PatrolSurvey& survey);
/// "at 12.3 s near [1, 0, 2]: 0.4 s later, and camera may see the player"; empty without such a moment.
std::string tightest_words(const TriedRoute& route, const ScenarioFile& file);
/// `folder` is where the routes' files are, if they were written.
std::string infiltration_text(const Infiltration& found, const PatrolSurvey& survey,
                              std::span<const Target> requirements, const std::optional<std::filesystem::path>& folder);
std::string infiltration_json_text(const Infiltration& found, const PatrolSurvey& survey,
                                   std::span<const Target> requirements,
                                   const std::optional<std::filesystem::path>& folder);
/// The scenario `spec` with the one player alone, and on this route. With `spell_out_presets`, as after --preset
/// or --set, each enemy gets the settings that the route was found for.
std::string route_scenario_text(ScenarioSpec spec, const PatrolSurvey& survey, const TriedRoute& route,
                                bool spell_out_presets);
inline std::filesystem::path file_of(const TriedRoute& route, const std::filesystem::path& folder) {
  return folder / (route.name + ".yaml");
}

}  // namespace lastseen
