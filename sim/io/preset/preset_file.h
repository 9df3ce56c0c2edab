#pragma once

#include "io/preset/settings.h"

namespace lastseen {

inline constexpr std::array<std::string_view, 3> kShippedPresets{"weak", "ordinary", "persistent"};
/// Those of a preset file that are no settings.
inline constexpr std::array<std::string_view, 4> kOwnPresetKeys{"format", "name", "description", "extends"};

/// `reference` is a shipped name, or a path relative to `folder`. The files that it reads are added to `files_read`.
std::optional<PresetDraft> load_preset(std::string_view reference, const std::filesystem::path& folder,
                                       const SourceLocation& named_at, Diagnostics& diagnostics,
                                       std::vector<std::filesystem::path>& files_read);

bool is_shipped_preset(std::string_view reference);
/// How a file in `folder` names the preset that the command line calls `reference`.
std::string preset_reference_from(const std::filesystem::path& folder, const std::string& reference);

/// Of the values that are not the defaults, so that a key which a later release adds does not change it.
std::uint64_t fingerprint_of(const Preset& preset);

}  // namespace lastseen
