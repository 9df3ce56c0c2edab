#pragma once

#include "study/generate/starter.h"

namespace lastseen {

/// Within a Godot project.
inline constexpr std::string_view kAddOnFolder = "addons/lastseen";
/// The one of its files that the user fills in.
inline constexpr std::string_view kAddOnSettings = "settings.cfg";

/// With their paths from the project's folder. Throws InputError unless `project` is one of Godot 4.
std::vector<StarterFile> godot_add_on_for(const std::filesystem::path& project);

}  // namespace lastseen
