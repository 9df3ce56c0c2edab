#pragma once

#include "study/suite/enemy_choice.h"

namespace lastseen {

/// One `--preset`.
struct PresetChoice {
  /// Empty for every enemy.
  std::string enemy;
  /// A shipped name, or a path from the working folder.
  std::string reference;
  SourceLocation place;
};

/// One way to give the enemies their presets. The empty one keeps each scenario's own.
struct Variant {
  std::optional<PresetDraft> everyone;
  std::map<std::string, PresetDraft> by_enemy;
};

/// What `--preset`, `--set` and `--enemies` ask for.
struct Overrides {
  /// Each `--preset P` with each `--preset enemy=P`; never empty.
  std::vector<Variant> variants{1};
  std::vector<Setting> settings;
  EnemyChoice enemies;
};

/// `PRESET` or `ENEMY=PRESET`. A file whose name has a `=` is a plain preset; it is looked for in `folder`.
PresetChoice parse_preset_choice(const std::string& text, const std::filesystem::path& folder = {});

/// An enemy that none of `suite` has is a mistake.
std::vector<Variant> load_variants(std::span<const PresetChoice> choices, const EnemyChoice& enemies,
                                   std::span<const ScenarioFile> suite, Loader& loader, Diagnostics& diagnostics);

/// The same from the texts of `--preset`, with those of `--set`.
Overrides read_overrides(std::span<const std::string> presets, std::span<const std::string> settings,
                         std::span<const ScenarioFile> suite, Loader& loader, Diagnostics& diagnostics,
                         EnemyChoice enemies = {});

struct RunSpec {
  const ScenarioFile* file = nullptr;
  /// One for each enemy.
  std::vector<Preset> presets;
  /// The result's `preset`: the presets' name, or their names joined by `+`. With `--enemies`, only `--preset` counts.
  std::string label;
  /// The enemies that further settings are for, in order, and the `--enemies` that chose them.
  std::vector<size_t> chosen;
  std::vector<std::string> chosen_by;
};

/// One scenario's runs, in the variants' order. Variants that come to the same for it give one run, unless `--enemies`
/// was given.
std::vector<RunSpec> plan_runs(const ScenarioFile& file, const Overrides& overrides, Diagnostics& diagnostics);
std::vector<RunSpec> plan_runs(std::span<const ScenarioFile> suite, const Overrides& overrides,
                               Diagnostics& diagnostics);

/// Their names, each once, joined by `+`.
std::string distinct_names(std::span<const Preset> presets);

}  // namespace lastseen
