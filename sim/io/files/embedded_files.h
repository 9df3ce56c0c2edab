#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/lists.h"

namespace lastseen {

struct EmbeddedFile {
  /// In the project.
  std::string_view path;
  std::string_view text;
};

/// Those that the build compiled in: the presets, the Godot add-on, and those in an `assets` folder.
std::span<const EmbeddedFile> embedded_files();

inline std::optional<std::string_view> embedded_file(std::string_view path) {
  const EmbeddedFile* file = find_item(embedded_files(), path, &EmbeddedFile::path);
  return file != nullptr ? std::optional(file->text) : std::nullopt;
}

}  // namespace lastseen
