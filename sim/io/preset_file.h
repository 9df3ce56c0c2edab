#pragma once

#include "io/settings.h"

namespace lastseen {

inline constexpr std::array<std::string_view, 3> kShippedPresets{"weak", "ordinary", "persistent"};

/// `reference` is a shipped name, or a path relative to `folder`. The files that it reads are added to `files_read`.
std::optional<PresetDraft> load_preset(std::string_view reference, const std::filesystem::path& folder,
                                       const Place& named_at, Diagnostics& diagnostics,
                                       std::vector<std::filesystem::path>& files_read);

}  // namespace lastseen
