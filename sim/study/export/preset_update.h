#pragma once

#include "study/export/import.h"

namespace lastseen {

/// The text of a preset file with the imported values in place of its own, and with `extends` if that is given. Its
/// name, its comments and its other keys stay. Unset if `text` is no preset. Throws InputError.
std::optional<std::string> updated_preset_text(const std::string& text, const std::filesystem::path& path,
                                               std::span<const ImportedKey> keys,
                                               const std::optional<std::string>& extends);

}  // namespace lastseen
