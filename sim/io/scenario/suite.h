#pragma once

#include "io/scenario/scenario_file.h"

namespace lastseen {

enum class FileKind { Scenario, Preset, Level, Study };
inline constexpr std::array<std::string_view, 4> kFileKindNames{"scenario", "preset", "level", "study"};
inline std::string_view name_of(FileKind kind) { return kFileKindNames[static_cast<size_t>(kind)]; }

/// Ends the name of a baseline's file, which a folder's listing passes over.
inline constexpr std::string_view kBaselineEnding = ".baseline.yaml";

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

/// A mistake if an earlier file has the id.
void claim_scenario_id(const FoundFile& found, std::map<std::string, std::filesystem::path>& paths_by_id,
                       Diagnostics& diagnostics);

}  // namespace lastseen
