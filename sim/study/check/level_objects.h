#pragma once

#include <filesystem>
#include <optional>

#include "world/geometry.h"

// A baseline's folder keeps a list of each level's objects, so that a check can name those that changed.
namespace lastseen {

struct ObjectChange {
  enum class Kind { Moved, Changed, Added, Removed };
  static constexpr std::array<std::string_view, 4> kKindNames{"moved", "changed", "added", "removed"};

  std::string name;
  Kind kind = Kind::Changed;
  /// For `Moved`.
  double distance_m = 0;

  /// "'crate' moved 1.5 m"
  std::string text() const;
};

std::filesystem::path level_objects_path(const std::filesystem::path& folder, std::string_view level_hash);
/// The hashes of the levels that have a list in the folder.
std::vector<std::string> listed_level_hashes(const std::filesystem::path& folder);
std::string level_objects_text(const Geometry& geometry);
/// Empty if it cannot be read. A list only adds names to a report, so none is ever a mistake.
std::string read_level_objects_text(const std::filesystem::path& path);

/// Unset if the folder has no readable list of the level as it was.
std::optional<std::vector<ObjectChange>> object_changes(const std::filesystem::path& folder,
                                                        const std::string& hash_before, const Geometry& now);

}  // namespace lastseen
