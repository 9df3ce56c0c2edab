#pragma once

#include "io/scenario/loader.h"
#include "study/generate/generate.h"

namespace lastseen {

/// In every one whose template has no `snap_m`. It is enough to step out of a crate that has been moved onto someone.
inline constexpr std::string_view kSnapLine = "snap_m: 3\n";

/// What all the scenarios of one suite share.
struct ScenarioTemplate {
  Frame frame = Frame::Native;
  /// Top-level keys, such as `tick_hz`.
  std::vector<Node> settings;
  /// Mappings. One without `at` or a `recording` is placed for each scenario.
  std::vector<Node> enemies;
  /// One for each of those; unset for one that is placed.
  std::vector<std::optional<Post>> posts;
  /// The same, or none if all have the default one.
  std::vector<BodySettings> bodies;
  /// The player's keys but those that say where it goes.
  std::vector<Node> player;
  /// For heists, its `at` and its goals, if it has both.
  std::vector<Node> errand;
  /// Those without a player. Only heists keep them, and only on the template's own level.
  std::vector<Node> events;
  /// For the players with a style; unset for the default.
  std::optional<double> skill;
};

/// One guard to be placed, and one player.
ScenarioTemplate plain_template();
/// Guards who walk at a patrol's pace, and a thief.
ScenarioTemplate plain_heist_template();

/// The frame that a level file names; native for a mesh or a grid map.
Frame frame_of_level(const std::filesystem::path& path, Diagnostics& diagnostics);

/// A scenario's enemies and settings, for scenarios on `level` that will stand in `folder`. A template that names no
/// frame and keeps no position gets `free_frame`. It warns of whatever the scenarios will lack.
ScenarioTemplate read_template(const std::filesystem::path& path, const Level& level,
                               const std::filesystem::path& folder, Frame free_frame, bool for_heists, Loader& loader,
                               Diagnostics& diagnostics);

/// Gives a generated scenario's values the places that they have in the template, where a mistake must be mended.
void restore_places(Node& root, const ScenarioTemplate& shared);

/// The template as a scenario on `level`, to play its patrols: with every enemy at a post, and the player only if it
/// has an errand.
Node probe_scenario(const ScenarioTemplate& shared, std::string_view level);

std::string scenario_text(const Staging& staging, const ScenarioTemplate& shared, std::string_view level,
                          std::uint64_t seed);

}  // namespace lastseen
