#include "io/files/platform.h"
#include "study/export/export.h"

namespace lastseen {
namespace {

/// From the `.meta` file that Unity keeps beside each asset; empty without one.
std::string unity_guid_of(const AssetFile& asset) {
  const std::filesystem::path meta = asset.path().string() + ".meta";
  if (std::error_code error; !std::filesystem::is_regular_file(meta, error)) return {};
  const AssetFile facts = read_asset(meta, SourceLocation::of_file(meta));
  const auto guid = std::ranges::find(facts.values(), "guid", &AssetValue::path);
  return guid != facts.values().end() ? guid->text : "";
}

/// The end of the path by which Godot's scenes name the file: all of it, if its project can be found.
std::string godot_name_of(const AssetFile& asset) {
  std::error_code error;
  const std::filesystem::path path = platform::real_path(asset.path());
  for (std::filesystem::path folder = path.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    if (std::filesystem::exists(folder / "project.godot", error))
      return "res://" + path.lexically_relative(folder).generic_string();
  }
  return '/' + path.filename().string();
}

/// Whether `instance`, an object of a scene, was made from the asset's `original`. Scenes know the asset by `file_id`.
bool is_instance_of(const AssetObject& instance, const AssetObject& original, const AssetFile& asset,
                    const std::string& file_id) {
  if (instance.source_id.empty() || instance.source_id != original.id) return false;
  if (asset.format() == AssetFormat::Unity) return file_id.empty() || file_id == instance.source;
  return instance.source.ends_with(file_id);
}

/// A scene names the field of a managed reference by that reference's id.
std::string name_in_overrides(const AssetFile& asset, const ExportedField& field) {
  const std::string& name = field.name_in_object;
  const size_t data = name.find("].data.");
  if (!name.starts_with("references.RefIds[") || data == std::string::npos) return name;
  const std::string id = name.substr(0, data) + "].rid";
  for (const AssetValue& value : asset.values()) {
    if (value.field == id && asset.object_of(value) == field.object)
      return fmt::format("managedReferences[{}]{}", value.text, name.substr(name.find('.', data + 2)));
  }
  return name;
}

}  // namespace

void warn_of_overrides(const AssetFile& asset, std::span<const ExportedField> fields, const AssetFile& scene,
                       Diagnostics& diagnostics) {
  const bool is_unity = asset.format() == AssetFormat::Unity;
  if (scene.format() != asset.format() || (!is_unity && asset.format() != AssetFormat::Godot)) {
    return diagnostics.error(SourceLocation::of_file(scene.path()),
                             "--scene takes a Unity scene for a Unity prefab, or a .tscn for a .tscn");
  }
  const std::string file_id = is_unity ? unity_guid_of(asset) : godot_name_of(asset);
  for (const ExportedField& field : fields) {
    const std::string name = name_in_overrides(asset, field);
    for (const AssetValue& value : scene.values()) {
      if (field.object == nullptr || !value.object || value.field != name ||
          !is_instance_of(*scene.object_of(value), *field.object, asset, file_id))
        continue;
      diagnostics.warn(value.place,
                       "{} overrides {} with {}, so this instance does not get the {} of {}; "
                       "revert the override, or export into the scene too",
                       in_quotes(scene.name_of(value)), in_quotes(field.name), in_quotes(value.text), field.text,
                       field.key);
    }
  }
}

}  // namespace lastseen
