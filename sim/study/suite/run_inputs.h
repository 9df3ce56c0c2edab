#pragma once

#include "study/suite/run_plan.h"

namespace lastseen {

/// Where a result's runs came from, so that they can be simulated again. Paths are from the result's folder.
struct RunInputs {
  struct PresetEntry {
    /// Empty for every enemy.
    std::string enemy;
    std::string reference;
    bool shipped = false;
  };
  struct ScenarioEntry {
    std::string id;
    std::string path;
    /// Of the scenario, of its level and of its runs' presets.
    std::array<std::string, 3> fingerprints;
    std::optional<HeistNumber> heist;
  };
  static constexpr std::array<const char*, 3> kFingerprintKeys{"fingerprint", "level_fingerprint",
                                                               "presets_fingerprint"};

  std::vector<PresetEntry> presets;
  /// As for `--set`.
  std::vector<std::string> settings;
  /// As for `--enemies`.
  std::vector<std::string> enemies;
  std::vector<ScenarioEntry> scenarios;
};

/// As a file in `folder` names it.
RunInputs::PresetEntry preset_entry(const PresetChoice& choice, const std::filesystem::path& folder);

/// In the order of `RunInputs::kFingerprintKeys`. `runs` are the scenario's.
std::array<std::string, 3> fingerprints_of(const ScenarioFile& file, std::span<const RunSpec> runs);

/// `presets` and `settings` are the texts that `overrides` was read from. `result` is where the result will be; without
/// one, paths are from the working folder.
RunInputs inputs_of(std::span<const ScenarioFile> suite, const Overrides& overrides,
                    std::span<const std::string> presets, std::span<const std::string> settings,
                    const std::optional<std::filesystem::path>& result);

/// One scenario, loaded again, and its runs.
struct ReopenedScenario {
  std::unique_ptr<ScenarioFile> file;
  std::vector<RunSpec> runs;
};

/// Unset, with a message, if anything that it needs is gone or has changed.
std::optional<ReopenedScenario> reopen_scenario(const RunInputs& inputs, const RunInputs::ScenarioEntry& entry,
                                                const std::filesystem::path& result_folder, Loader& loader,
                                                Diagnostics& diagnostics);

}  // namespace lastseen
