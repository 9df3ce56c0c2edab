#include <fmt/format.h>

#include "io/files/input_file.h"
#include "io/text/table.h"
#include "io/text/text.h"
#include "session.h"
#include "study/export/import.h"

namespace lastseen::cli {
namespace {

std::string imported_table(std::span<const ImportedKey> keys, const std::optional<std::filesystem::path>& out,
                           std::span<const std::string> old_values) {
  TextTable table({"key", "field", "line", "in the asset", "in the preset"});
  for (const ImportedKey& key : keys) {
    table.add({std::string(key.setting.parameter->key), key.field, std::to_string(key.line), key.text,
               format_value(key.setting.value)});
  }
  return fmt::format("Read {}{}.\n\n{}{}", counted(keys.size(), "key"),
                     out ? " into " + printable(out->generic_string()) : "; --out writes them as a preset",
                     table.text(),
                     old_values.empty() ? "" : fmt::format("\nBefore, that preset had {}.\n", listed(old_values)));
}

/// Returns the values of a preset of the user's that it has changed, as "perception.fov_deg 90".
std::vector<std::string> write_preset(const std::filesystem::path& out, std::span<const ImportedKey> keys,
                                      const AssetFile& asset, const std::string& extends, const Session& session) {
  const std::string reference = preset_reference_from(out.parent_path(), extends);
  const std::string held = text_in_the_way(out, output::kImportedPreset).value_or("");
  // As export does with an asset, it edits a preset of the user's and does not replace it.
  const std::optional<UpdatedPreset> updated =
      held.empty() || is_earlier_output(held, output::kImportedPreset)
          ? std::nullopt
          : updated_preset(read_start(out, SourceLocation::of_file(out), kMostAssetBytes), out, keys,
                           session.arguments.has("--extends") ? std::optional(reference) : std::nullopt);
  const std::string text = updated ? updated->bytes : with_checksum(imported_preset_text(keys, asset, reference));
  if (!updated || has_checksum(held)) session.overwrites.check(out, output::kImportedPreset);
  write_file(out, text);
  return updated ? updated->old_values : std::vector<std::string>();
}

ExitCode import_preset(Session& session) {
  const std::string extends = session.arguments.one("--extends").value_or("ordinary");
  const PresetDraft* base =
      session.loader.preset(extends, {}, SourceLocation("--extends " + extends), session.diagnostics);
  const std::string map_path = *session.arguments.one("--map");
  const std::string asset_path = *session.arguments.one("ASSET");
  for (const std::string& input : {map_path, asset_path}) session.loader.note_read(input);
  const std::vector<FieldMapping> map = load_export_map(map_path, session.diagnostics);
  const AssetFile asset = read_asset(asset_path, SourceLocation(asset_path));

  PresetDraft draft = base != nullptr ? *base : PresetDraft();
  const std::vector<ImportedKey> keys = import_keys(draft.values, map, asset, session.diagnostics);
  for (const ImportedKey& key : keys) draft.apply({&key.setting, 1});
  draft.check(session.diagnostics);
  const std::optional<std::filesystem::path> out = session.output_path("--out");
  session.stop_if_failed();

  const std::vector<std::string> old_values =
      out ? write_preset(*out, keys, asset, extends, session) : std::vector<std::string>();
  print(session.arguments.has("--json") ? import_json_text(keys) : imported_table(keys, out, old_values));
  return kDone;
}

}  // namespace

Command import_command() {
  return {"import",
          "Make a preset from the values in the game's own asset",
          "lastseen import Assets/Guard.asset --map guard-map.yaml --out guard.yaml",
          {{"ASSET", Required, "", "YAML, JSON, .tres, .tscn, .ini or .csv"},
           map_option(),
           {"--out", Optional, "FILE", "The preset to write"},
           {"--extends", Optional, "PRESET", "Where the keys that the map leaves out come from; by default ordinary"},
           force_option(),
           json_option()},
          import_preset};
}

}  // namespace lastseen::cli
