#include <fmt/format.h>

#include "io/files/input_file.h"
#include "io/preset/preset_file.h"
#include "study/export/import.h"

namespace lastseen {
namespace {

/// The new text of each scalar, by its path.
using Scalars = std::vector<std::pair<std::string, std::string>>;

Scalars scalars_of(const Setting& setting) {
  const auto* list = std::get_if<std::vector<double>>(&setting.value);
  if (list == nullptr) return {{std::string(setting.parameter->key), format_value(setting.value)}};
  Scalars scalars;
  for (const double item : *list)
    scalars.emplace_back(fmt::format("{}[{}]", setting.parameter->key, scalars.size()), format_value(item));
  return scalars;
}

/// Unset unless the file is a preset without a mistake.
std::optional<PresetDraft> settings_in(const std::string& bytes) {
  Diagnostics mistakes;
  const std::optional<Node> root = parse_yaml(with_plain_line_ends(decode(bytes).text), {}, mistakes);
  if (!root || !root->is_mapping()) return std::nullopt;
  PresetDraft draft;
  draft.apply(read_settings(*root, Values(mistakes), kOwnPresetKeys));
  return mistakes.failed() ? std::nullopt : std::optional(draft);
}

/// An alias, for one, could carry a new value to a key that is not imported.
bool reads_back(const std::string& bytes, PresetDraft wanted, std::span<const ImportedKey> keys) {
  for (const ImportedKey& key : keys) wanted.apply({&key.setting, 1});
  const std::optional<PresetDraft> draft = settings_in(bytes);
  return draft && draft->values == wanted.values && std::ranges::all_of(keys, [&](const ImportedKey& key) {
           return draft->setting_of(key.setting.parameter->key) != nullptr;
         });
}

}  // namespace

std::optional<UpdatedPreset> updated_preset(const std::string& bytes, const std::filesystem::path& path,
                                            std::span<const ImportedKey> keys,
                                            const std::optional<std::string>& extends) {
  const std::optional<PresetDraft> before = settings_in(bytes);
  if (!before) return std::nullopt;
  const AssetFile file(bytes, std::filesystem::path(path).replace_extension(".yaml"));
  std::vector<AssetEdit> edits;
  std::vector<std::string> old_values;
  for (const ImportedKey& key : keys) {
    if (const Setting* old = before->setting_of(key.setting.parameter->key);
        old != nullptr && old->value != key.setting.value)
      old_values.push_back(fmt::format("{} {}", old->parameter->key, format_value(old->value)));
    const size_t edits_before = edits.size();
    for (const auto& [name, value] : scalars_of(key.setting)) {
      const auto held = std::ranges::find(file.values(), name, &AssetValue::path);
      if (held != file.values().end() && held->start) edits.push_back({*held->start, held->text.size(), value});
    }
    if (edits.size() == edits_before)
      edits.push_back(
          file.last_line(fmt::format("{}: {}", key.setting.parameter->key, format_value(key.setting.value))));
  }
  const auto own = std::ranges::find(file.values(), "extends", &AssetValue::path);
  if (extends && own == file.values().end()) {
    edits.push_back(file.last_line("extends: " + yaml_string(*extends)));
  } else if (extends && own->text != *extends) {
    throw InputError(SourceLocation::of_file(path),
                     "this preset extends {}, and --extends names {}; change one of them", in_quotes(own->text),
                     in_quotes(*extends));
  }
  const std::string updated = file.with(std::move(edits));
  if (reads_back(updated, *before, keys)) return UpdatedPreset{updated, old_values};
  throw InputError(SourceLocation::of_file(path),
                   "the values cannot be put into this preset as it is laid out; import into a new file, and have this "
                   "one extend that");
}

}  // namespace lastseen
