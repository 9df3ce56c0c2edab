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

}  // namespace lastseen
