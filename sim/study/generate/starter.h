#pragma once

#include <filesystem>

#include "study/generate/marked_heist.h"
#include "world/world.h"

namespace lastseen {

inline constexpr std::string_view kStarterHeist = "scenarios/heist.yaml";
/// As the scenarios name it.
inline constexpr std::string_view kStarterPreset = "../presets/guard.yaml";

/// The guard for heists, in a folder that has none yet.
inline constexpr std::string_view kSparePreset = "presets/heist-guard.yaml";

struct StarterFile {
  /// In the new folder.
  std::filesystem::path path;
  std::string text;
};

/// The level of a folder that is made without one of the user's.
StarterFile sample_level_file();
/// A level file for a mesh or a grid map, with the keys that it may need as comments. `ignored` are names of nodes.
StarterFile level_file_for(const std::filesystem::path& source, const std::filesystem::path& folder,
                           std::optional<Frame> frame, std::span<const std::string> ignored);

/// A preset, scenarios on `world` and a page of next steps; none if it has no ground. `level` is the level file's path
/// as seen from the scenarios.
std::vector<StarterFile> starter_files(World& world, const std::string& level, Frame frame, const MarkedHeist& heist);

/// Adds the JSON Schemas, and names them in each YAML file's first line so that editors complete its keys.
void add_schemas(std::vector<StarterFile>& files);

}  // namespace lastseen
