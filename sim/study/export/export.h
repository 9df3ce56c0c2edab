#pragma once

#include "io/scenario/loader.h"
#include "study/export/map.h"

namespace lastseen {

struct ExportedField {
  std::string_view key;
  /// As a designer would say it, and as the file has it.
  std::string name;
  std::string path;
  /// Null where the format has no objects.
  const AssetObject* object = nullptr;
  std::string name_in_object;
  int line = 0;
  /// Unset for a field that is added.
  std::optional<std::string> old_text;
  /// The old text if that means the same already.
  std::string text;
  AssetEdit edit;
  /// What it would hold if it were no integer, where that is another number.
  std::optional<std::string> unrounded;

  bool changes() const { return text != old_text; }
};

/// What each mapped field is to hold. A field that is missing, ambiguous or of another type is a mistake, and so is
/// one whose keys disagree.
std::vector<ExportedField> export_fields(const Preset& preset, std::span<const FieldMapping> map,
                                         const AssetFile& asset, Diagnostics& diagnostics);
std::string exported_bytes(const AssetFile& asset, std::span<const ExportedField> fields);

/// Warns of each of the asset's fields that an instance in `scene` has a value of its own for.
void warn_of_overrides(const AssetFile& asset, std::span<const ExportedField> fields, const AssetFile& scene,
                       Diagnostics& diagnostics);

/// The values that an earlier copy is to lose, as "Speed 3". Unset unless `bytes` are one: the same as the `exported`
/// asset, but for the mapped values.
std::optional<std::vector<std::string>> old_values_of_copy(const AssetFile& exported, std::string bytes,
                                                           const Preset& preset, std::span<const FieldMapping> map);

/// The preset that `reference` extends, or else the defaults.
Preset base_preset_of(const std::string& reference, Loader& loader, Diagnostics& diagnostics);
/// The keys in which `preset` differs from `base`, and which the map leaves out.
std::vector<const Parameter*> unmapped_changes(const Preset& preset, const Preset& base,
                                               std::span<const FieldMapping> map);

std::string export_json_text(std::span<const ExportedField> fields, std::span<const Parameter* const> unmapped,
                             std::span<const std::string> left_out, const Preset& preset);

}  // namespace lastseen
