#pragma once

#include <optional>
#include <string_view>

namespace lastseen {

/// A file that the build compiled in, by its path in the project: the presets, and those in an `assets` folder.
std::optional<std::string_view> embedded_file(std::string_view path);

}  // namespace lastseen
