#pragma once

#include "study/export/map.h"

namespace lastseen {

struct ImportedKey {
  Setting setting;
  /// The first of its fields, and what the asset has there.
  std::string field;
  int line = 0;
  std::string text;
};

/// The map run backwards, in the order of the parameters. `base` decides between choices that the game has one word
/// for.
std::vector<ImportedKey> import_keys(const Preset& base, std::span<const FieldMapping> map, const AssetFile& asset,
                                     Diagnostics& diagnostics);

std::string imported_preset_text(std::span<const ImportedKey> keys, const AssetFile& asset, const std::string& extends);
std::string import_json_text(std::span<const ImportedKey> keys);

struct UpdatedPreset {
  std::string bytes;
  /// Those that it no longer has, as "perception.fov_deg 90".
  std::vector<std::string> old_values;
};

/// A preset file with the imported values in place of its own, and with `extends` if that is given. Its name, its
/// comments, its encoding and its other keys stay. Unset if `bytes` are no preset. Throws InputError.
std::optional<UpdatedPreset> updated_preset(const std::string& bytes, const std::filesystem::path& path,
                                            std::span<const ImportedKey> keys,
                                            const std::optional<std::string>& extends);

}  // namespace lastseen
