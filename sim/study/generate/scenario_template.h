#pragma once

#include "io/scenario/loader.h"
#include "io/scenario/scenario_spec.h"
#include "study/generate/generate.h"

namespace lastseen {

/// For every one whose template has no `snap_m`. It is enough to step out of a crate that has been moved onto someone.
inline constexpr double kGeneratedSnapM = 3;

/// What all the scenarios of one suite share.
struct ScenarioTemplate {
  Frame frame = Frame::Native;
  /// Its level, its settings and its enemies; one without `at` or a `recording` is placed for each scenario. Only
  /// heists on the template's own level keep events, and only those without a player.
  ScenarioSpec spec;
  /// One for each enemy; unset for one that is placed.
  std::vector<std::optional<Post>> posts;
  /// The same, or none if all have the default one.
  std::vector<BodySettings> bodies;
  /// Without a script or a style. It has `at` and goals only if heists keep them.
  PlayerSpec player;
  /// For the players with a style; unset for the default.
  std::optional<double> skill;
  /// The one that the template gave its player.
  std::optional<Style> style;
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

/// The template as a scenario, to play its patrols: with every enemy at a post, and the player only if it
/// keeps its start and goals.
ScenarioSpec probe_scenario(const ScenarioTemplate& shared);

ScenarioSpec staged_scenario(const Staging& staging, const ScenarioTemplate& shared);

/// Whether it has a post or a log, and so is not placed anew.
inline bool has_own_place(const EnemySpec& enemy) { return enemy.at.given() || enemy.recording.given(); }

}  // namespace lastseen
