#pragma once

#include "io/scenario_file.h"

namespace lastseen {

enum class FileKind { Scenario, Preset, Level, Study };

/// What a YAML file plainly is, by its keys. Anything unclear counts as a scenario.
FileKind kind_of(const Node& root);

struct FoundFile {
  std::filesystem::path path;
  std::string id;
  /// As against named on the command line.
  bool in_folder = false;
};

/// The files that arguments name, and the YAML files under the folders that they name, sorted.
std::vector<FoundFile> find_files(std::span<const std::string> arguments, Diagnostics& diagnostics);

struct SuiteEntry {
  ScenarioFile file;
  /// This scenario's own mistakes and warnings.
  Diagnostics diagnostics;
};

/// Every scenario that the arguments name, valid or not. `diagnostics` gets only the mistakes of the arguments
/// themselves: a missing path, a repeated id, or no scenario at all.
std::vector<SuiteEntry> load_suite_entries(std::span<const std::string> arguments, Loader& loader,
                                           Diagnostics& diagnostics);

/// The same, with every mistake in `diagnostics`.
std::vector<ScenarioFile> load_suite(std::span<const std::string> arguments, Loader& loader, Diagnostics& diagnostics);

}  // namespace lastseen
