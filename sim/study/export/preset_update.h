#pragma once

#include "study/export/import.h"

namespace lastseen {

struct UpdatedPreset {
  std::string bytes;
  /// Those that it no longer has, as "perception.fov_deg 90".
  std::vector<std::string> old_values;
};

/// A preset file with the imported values in place of its own, and with `extends` if that is given. Its
/// name, its comments, its encoding and its other keys stay. Unset if `bytes` are no preset. Throws InputError.
std::optional<UpdatedPreset> updated_preset(const std::string& bytes, const std::filesystem::path& path,
                                            std::span<const ImportedKey> keys,
                                            const std::optional<std::string>& extends);

}  // namespace lastseen
