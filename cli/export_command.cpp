#include <fmt/format.h>

#include "io/files/folder_lock.h"
#include "io/files/input_file.h"
#include "io/text/table.h"
#include "io/text/text.h"
#include "session.h"
#include "study/export/export.h"

namespace lastseen::cli {
namespace {

PresetDraft read_preset(const std::string& reference, Session& session) {
  const PresetDraft* loaded = session.loader.preset(reference, {}, SourceLocation(reference), session.diagnostics);
  PresetDraft draft = loaded != nullptr ? *loaded : PresetDraft();
  draft.apply(read_overrides({}, session.arguments.all("--set"), {}, session.loader, session.diagnostics).settings);
  draft.check(session.diagnostics);
  return draft;
}

std::string fields_table(std::span<const ExportedField> fields, std::span<const std::string> left_out,
                         const std::string& path, bool dry_run) {
  TextTable table({"key", "field", "line", "from", "to"});
  for (const ExportedField& field : fields) {
    table.add({std::string(field.key), field.name, std::to_string(field.line), field.old_text.value_or("(left out)"),
               field.changes() ? field.text : "(the same)"});
  }
  return fmt::format(
      "{} {} of {} fields in {}.\n{}{}", dry_run ? "Would change" : "Changed",
      std::ranges::count_if(fields, &ExportedField::changes), fields.size(), printable(path),
      fields.empty() ? "" : '\n' + table.text(),
      left_out.empty()
          ? ""
          : fmt::format("\nThe preset does not set {}, so the game keeps its own values; --all writes those too.\n",
                        listed(left_out)));
}

bool is_marked_read_only(const std::filesystem::path& path) {
  using std::filesystem::perms;
  std::error_code error;
  return (std::filesystem::status(path, error).permissions() & perms::owner_write) == perms::none;
}

/// Takes out the keys that the user did not give, whose values would undo the game's own. Returns them.
std::vector<std::string> leave_out_defaults(std::vector<FieldMapping>& map, const PresetDraft& preset) {
  std::vector<std::string> keys;
  std::erase_if(map, [&](const FieldMapping& mapping) {
    const Setting* setting = preset.setting_of(mapping.parameter->key);
    if (setting != nullptr && !setting->built_in) return false;
    if (!contains(keys, mapping.parameter->key)) keys.emplace_back(mapping.parameter->key);
    return true;
  });
  return keys;
}

ExitCode export_preset(Session& session) {
  const std::string reference = *session.arguments.one("PRESET");
  const PresetDraft draft = read_preset(reference, session);
  const Preset& preset = draft.values;
  const std::string map_path = *session.arguments.one("--map");
  session.loader.note_read(map_path);
  const std::vector<FieldMapping> whole_map = load_export_map(map_path, session.diagnostics);
  std::vector<FieldMapping> map = whole_map;
  const bool writes_all = session.arguments.has("--all") || is_shipped_preset(reference);
  const std::vector<std::string> left_out = writes_all ? std::vector<std::string>() : leave_out_defaults(map, draft);
  const std::string into = *session.arguments.one("--into");
  const bool in_place = !session.arguments.has("--out") || same_file(*session.arguments.one("--out"), into);
  const bool dry_run = session.arguments.has("--dry-run");
  const std::shared_ptr<void> turn = in_place && !dry_run ? wait_to_edit(into) : nullptr;
  const AssetFile asset = read_asset(into, SourceLocation("--into " + into));
  const std::vector<ExportedField> fields = export_fields(preset, map, asset, session.diagnostics);
  for (const std::string& scene : session.arguments.all("--scene")) {
    session.loader.note_read(scene);
    warn_of_overrides(asset, fields, read_asset(scene, SourceLocation("--scene " + scene)), session.diagnostics);
  }
  const std::filesystem::path out = *session.output_path(in_place ? "--into" : "--out");
  session.stop_if_failed();

  const Preset base = base_preset_of(reference, session.loader, session.diagnostics);
  const std::vector<const Parameter*> unmapped = unmapped_changes(preset, base, whole_map);
  std::string before;
  if (!in_place && text_in_the_way(out, output::kAssetCopy)) {
    const AssetFile exported(exported_bytes(asset, fields), into);
    const std::string copy = read_start(out, SourceLocation::of_file(out), kMostAssetBytes);
    // Another preset may have written other keys of the map, unless the asset lacks their fields.
    auto old_values = old_values_of_copy(exported, copy, preset, whole_map);
    if (!old_values) old_values = old_values_of_copy(exported, copy, preset, map);
    if (!old_values) session.overwrites.check(out, output::kAssetCopy);
    if (old_values && !old_values->empty())
      before = fmt::format("\nBefore, that copy had {}.\n", printable(listed(*old_values)));
  }
  // An untouched file keeps its time, so that the engine does not import it again.
  if (!dry_run && (!in_place || std::ranges::any_of(fields, &ExportedField::changes))) {
    // Told first, as the write then fails for any user but root.
    if (is_marked_read_only(out))
      session.diagnostics.warn(SourceLocation::of_file(out),
                               "it is read-only; if version control locked it, check it out");
    write_file(out, exported_bytes(asset, fields));
  }
  print(session.arguments.has("--json") ? export_json_text(fields, unmapped, left_out, preset)
                                        : fields_table(fields, left_out, out.generic_string(), dry_run) + before);
  for (const Parameter* parameter : unmapped) {
    session.diagnostics.warn(SourceLocation::of_file(map_path),
                             "{} changed from {} to {}, but the map names no field for it", parameter->key,
                             format_value(parameter->get(base)), format_value(parameter->get(preset)));
  }
  for (const ExportedField& field : fields) {
    if (!field.unrounded) continue;
    session.diagnostics.warn(SourceLocation(into, field.line, 1),
                             "{} is an integer, so {} is rounded to {}; if the game has a float there, "
                             "give the field 'decimals' in the map",
                             in_quotes(field.name), *field.unrounded, field.text);
  }
  return kDone;
}

}  // namespace

Command export_command() {
  return {
      "export",
      "Write a preset's values into the game's own asset",
      "lastseen export results/tuned/preset.yaml --into Assets/Guard.asset --map guard-map.yaml",
      {{"PRESET", Required, "", "A preset file, or weak, ordinary, persistent"},
       {"--into", Required, "FILE", "The asset: YAML, JSON, .tres, .tscn, .ini or .csv. Only the mapped values change"},
       map_option(),
       {"--scene", Any, "FILE", "Warn if an instance in this scene overrides a field"},
       {"--out", Optional, "FILE", "Write a copy, and leave the asset as it is"},
       {"--all", Flag, "", "Also write the keys that your own presets and --set do not give"},
       {"--dry-run", Flag, "", "Only show what would change"},
       set_option(),
       force_option(),
       json_option()},
      export_preset};
}

}  // namespace lastseen::cli
