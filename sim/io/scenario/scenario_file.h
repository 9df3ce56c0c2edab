#pragma once

#include "io/scenario/expectations.h"
#include "io/scenario/loader.h"
#include "io/scenario/scenario_spec.h"

namespace lastseen {

/// What a scenario says about one enemy's preset.
struct EnemyPreset {
  PresetDraft base;
  std::vector<Setting> set;
  /// Its place in the file's `enemies`, where one recording can stand for several.
  size_t entry = 0;
  /// A built-in name, or the file's path from the working folder.
  std::string reference;
};

/// Tells one heist of `--heists` from the others of its file.
struct HeistNumber {
  /// From 1.
  size_t number = 0;
  /// That which chose its start.
  std::uint64_t seed = 0;
};

struct ScenarioFile {
  std::string id;
  std::filesystem::path path;
  /// Set if it is not that file itself, but made from it.
  std::optional<HeistNumber> heist;
  std::string description;
  /// The level's file name; empty for a level written in place.
  std::string level_name;
  Frame frame = Frame::Native;
  Scenario scenario;
  /// It holds unless the user gives another.
  std::uint64_t seed = 0;
  /// One for each enemy.
  std::vector<EnemyPreset> presets;
  /// One for each player: its goals and throws as typed, if a goal has actions or it has throws. Otherwise empty.
  std::vector<Key<PlayerSpec>> player_specs;
  std::vector<Expectation> expectations;
  /// Of all that can change a run but the level and the presets. Layout, comments, `description` and `expect` cannot.
  std::uint64_t fingerprint = 0;
  /// Equal for heists that differ only in the player's start time, where that cannot matter as nothing else changes
  /// with time. Otherwise 0.
  std::uint64_t situation = 0;
  /// False after a mistake. It must not be run then, but its presets can still be checked.
  bool valid = false;
  /// A position for each mistake that is about where something stands. The scenario has these as they were typed.
  std::vector<Vec3> misplaced;
  /// Of its `duration_s`, or else the file.
  SourceLocation duration_place;
};

/// `base` with what the scenario itself sets for that enemy.
PresetDraft with_own_settings(const ScenarioFile& file, size_t enemy, PresetDraft base);

/// Whether any player of any of them has a goal.
bool has_goals(std::span<const ScenarioFile> suite);
/// Whether it was made to compare with the game, and does not just replay a player whose log has a `detected` column.
bool is_a_comparison(const ScenarioFile& file);

/// `root` is the YAML of the file at `path`, or of a spec that could be written there.
ScenarioFile read_scenario(const Node& root, const std::filesystem::path& path, std::string id, Loader& loader,
                           Diagnostics& diagnostics);

}  // namespace lastseen
