#include <fmt/format.h>

#include "io/text/table.h"
#include "io/text/text.h"
#include "session.h"
#include "study/export/import.h"

namespace lastseen::cli {
namespace {

std::string imported_table(std::span<const ImportedKey> keys, const std::optional<std::filesystem::path>& out) {
  TextTable table({"key", "field", "line", "in the asset", "in the preset"});
  for (const ImportedKey& key : keys) {
    table.add({std::string(key.setting.parameter->key), key.field, std::to_string(key.line), key.text,
               format_value(key.setting.value)});
  }
  return fmt::format("Read {}{}.\n\n{}", counted(keys.size(), "key"),
                     out ? " into " + printable(out->generic_string()) : "; --out writes them as a preset",
                     table.text());
}

/// A preset that is imported again may have got values by hand since.
void refuse_to_lose_keys(const std::filesystem::path& out, const Preset& imported, std::span<const ImportedKey> keys,
                         Session& session) {
  if (std::error_code error; !std::filesystem::is_regular_file(out, error)) return;
  Diagnostics ignored;
  std::vector<std::filesystem::path> files_read;
  const std::optional<PresetDraft> old = load_preset(out.string(), {}, {}, ignored, files_read);
  if (!old) return;
  std::vector<std::string> lost;
  for (const Setting& setting : old->settings) {
    const Parameter& parameter = *setting.parameter;
    const auto is_it = [&](const ImportedKey& key) { return key.setting.parameter == &parameter; };
    if (std::ranges::none_of(keys, is_it) && parameter.get(old->values) != parameter.get(imported) &&
        std::ranges::count(lost, parameter.key) == 0)
      lost.emplace_back(parameter.key);
  }
  if (lost.empty()) return;
  session.diagnostics.error(SourceLocation::of_file(out),
                            fmt::format("this would lose its {}, which the import does not give; keep such values in a "
                                        "preset of their own, and name that with --extends",
                                        listed(lost)));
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
  if (out && !session.diagnostics.failed()) refuse_to_lose_keys(*out, draft.values, keys, session);
  session.stop_if_failed();

  if (out) write_file(*out, imported_preset_text(keys, asset, preset_reference_from(out->parent_path(), extends)));
  print(session.arguments.has("--json") ? import_json_text(keys) : imported_table(keys, out));
  return kDone;
}

}  // namespace

Command import_command() {
  using enum Option::Count;
  return {"import",
          "Make a preset from the values in the game's own asset",
          "lastseen import Assets/Guard.asset --map guard-map.yaml --out guard.yaml",
          {{"ASSET", Required, "", "YAML, JSON, .tres, .tscn, .ini or .csv"},
           {"--map", Required, "FILE",
            "The asset's field for each preset key, in YAML lines like 'perception.fov_deg: viewAngle'"},
           {"--out", Optional, "FILE", "The preset to write"},
           {"--extends", Optional, "PRESET", "Where the keys that the map leaves out come from; by default ordinary"},
           json_option()},
          import_preset};
}

}  // namespace lastseen::cli
