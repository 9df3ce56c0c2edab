#include "study/export/export.h"

#include <fmt/format.h>

#include "io/files/input_file.h"
#include "io/json/json.h"
#include "io/text/text.h"
#include "study/export/spelling.h"
#include "study/points/request.h"

namespace lastseen {
namespace {

ExportedField changed_field(const ParameterValue& value, const FieldMapping& mapping, const AssetFile& asset,
                            const AssetValue& field) {
  const std::string text = text_for(value, mapping, asset, field);
  AssetValue as_a_float = field;
  as_a_float.integer = false;
  const std::string exact = text_for(value, mapping, asset, as_a_float);
  std::string written = text;
  if (field.decimal_comma) std::ranges::replace(written, '.', ',');
  return {.key = mapping.parameter->key,
          .name = asset.name_of(field),
          .path = field.path,
          .object = asset.object_of(field),
          .name_in_object = field.field,
          .line = field.place.line,
          .old_text = field.text,
          .text = text,
          .edit = {*field.start, field.text.size(), written},
          .unrounded = exact != text ? std::optional(exact) : std::nullopt};
}

ExportedField added_field(const ParameterValue& value, const FieldMapping& mapping, const AssetFile& asset) {
  const auto [object, field] = find_room(asset, mapping.field);
  const std::string text = new_text_for(value, mapping, asset);
  const std::string name = fmt::format("{}.{}", object->names.front(), field);
  if (!find_parts(asset, {name, mapping.field.place}).empty())
    throw InputError(mapping.field.place, in_quotes(name) + " holds several values; name one of them");
  return {.key = mapping.parameter->key,
          .name = name,
          .path = name,
          .object = object,
          .name_in_object = field,
          .line = asset.line_at(*object->end) + 1,
          .text = text,
          .edit = asset.addition(*object, field, text)};
}

std::vector<ExportedField> fields_for(const ParameterValue& value, const FieldMapping& mapping,
                                      const AssetFile& asset) {
  if (mapping.parameter->type <= ParameterType::Choice) {
    if (const AssetValue* field = find_value(asset, mapping.field))
      return {changed_field(value, mapping, asset, *field)};
    if (mapping.add) return {added_field(value, mapping, asset)};
    const InputError missing = missing_field(asset, mapping.field, "single value at");
    if (asset.format() != AssetFormat::Godot) throw InputError(missing);
    throw InputError(mapping.field.place,
                     "{} (Godot leaves out a property that is at its default, and 'add: true' adds it)",
                     missing.what());
  }
  const std::vector<const AssetValue*> items = items_of(mapping, asset);
  const auto& numbers = std::get<std::vector<double>>(value);
  if (items.size() != numbers.size()) {
    throw InputError(mapping.field.place, "{} has {} items than the {} of {}", in_quotes(mapping.field.text),
                     items.size() > numbers.size() ? "more" : "fewer", numbers.size(), mapping.parameter->key);
  }
  std::vector<ExportedField> fields;
  for (size_t index = 0; index < items.size(); ++index)
    fields.push_back(changed_field(numbers[index], mapping, asset, *items[index]));
  return fields;
}

/// Unreal drops a `+` line whose value its list has already, so a new value can take an item away or bring one in.
void check_lists_keep_their_items(const AssetFile& asset, std::span<const ExportedField> fields,
                                  Diagnostics& diagnostics) {
  std::vector<ExportedField> replaced(fields.begin(), fields.end());
  std::erase_if(replaced, [](const ExportedField& field) { return !field.old_text; });
  const AssetFile after(exported_bytes(asset, replaced), asset.path());
  const auto line_of = [](const AssetValue& value) { return value.place.line; };
  const auto [was, is] = std::ranges::mismatch(asset.values(), after.values(), {}, line_of, line_of);
  if (was == asset.values().end() && is == after.values().end()) return;
  const bool is_lost = is == after.values().end() || (was != asset.values().end() && was->place.line < is->place.line);
  diagnostics.error(is_lost ? was->place : is->place,
                    is_lost
                        ? "Unreal would drop this item, as its list has the new value already; start its line with '.'"
                        : "this line repeats or takes back an item, and would count once that changes; delete it");
}

}  // namespace

std::vector<ExportedField> export_fields(const Preset& preset, std::span<const FieldMapping> map,
                                         const AssetFile& asset, Diagnostics& diagnostics) {
  std::vector<ExportedField> fields;
  for (const FieldMapping& mapping : map) {
    try {
      for (ExportedField& field : fields_for(mapping.parameter->get(preset), mapping, asset)) {
        const auto other = std::ranges::find_if(fields, [&](const ExportedField& each) {
          return each.edit.start == field.edit.start && each.path == field.path;
        });
        if (other == fields.end()) {
          fields.push_back(std::move(field));
        } else if (other->text != field.text) {
          throw InputError(mapping.field.place, "{} is also the field of {}, and cannot hold both {} and {}",
                           in_quotes(field.name), other->key, other->text, field.text);
        }
      }
    } catch (const InputError& error) {
      error.add_to(diagnostics);
    }
  }
  if (asset.format() == AssetFormat::Ini) check_lists_keep_their_items(asset, fields, diagnostics);
  return fields;
}

std::string exported_bytes(const AssetFile& asset, std::span<const ExportedField> fields) {
  std::vector<AssetEdit> edits;
  for (const ExportedField& field : fields) {
    if (field.changes()) edits.push_back(field.edit);
  }
  return asset.with(std::move(edits));
}

std::optional<std::vector<std::string>> old_values_of_copy(const AssetFile& exported, std::string bytes,
                                                           const Preset& preset, std::span<const FieldMapping> map) {
  Diagnostics mistakes;
  const auto without = [](const AssetFile& file, std::span<const ExportedField> fields) {
    const auto erasure = [](const ExportedField& field) { return AssetEdit{field.edit.start, field.edit.length}; };
    return with_plain_line_ends(decode(file.with(mapped(fields, erasure))).text);
  };
  try {
    const AssetFile copy(std::move(bytes), exported.path());
    const std::vector<ExportedField> before = export_fields(preset, map, copy, mistakes);
    const std::vector<ExportedField> after = export_fields(preset, map, exported, mistakes);
    if (mistakes.failed() || before.size() != after.size() || without(copy, before) != without(exported, after))
      return std::nullopt;
    std::vector<std::string> old_values;
    for (size_t field = 0; field < before.size(); ++field) {
      if (before[field].old_text != after[field].old_text)
        old_values.push_back(before[field].name + ' ' + before[field].old_text.value_or("left out"));
    }
    return old_values;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Preset base_preset_of(const std::string& reference, Loader& loader, Diagnostics& diagnostics) {
  if (is_shipped_preset(reference)) return {};
  const std::filesystem::path path = resolve_path({}, reference);
  const std::optional<Node> root = read_yaml(path, SourceLocation(reference), diagnostics);
  const Node* extends = root ? root->find("extends") : nullptr;
  const PresetDraft* base =
      extends != nullptr ? loader.preset(extends->text, path.parent_path(), extends->place, diagnostics) : nullptr;
  return base != nullptr ? base->values : Preset();
}

std::vector<const Parameter*> unmapped_changes(const Preset& preset, const Preset& base,
                                               std::span<const FieldMapping> map) {
  std::vector<const Parameter*> unmapped;
  for (const Parameter& parameter : parameters()) {
    // One that only follows another key is the game's concern no more than that key is.
    const bool follows = parameter.is_given != nullptr && !parameter.is_given(preset);
    if (!follows && parameter.get(preset) != parameter.get(base) &&
        !contains(map, &parameter, &FieldMapping::parameter))
      unmapped.push_back(&parameter);
  }
  return unmapped;
}

std::string export_json_text(std::span<const ExportedField> fields, std::span<const Parameter* const> unmapped,
                             std::span<const std::string> left_out, const Preset& preset) {
  Json json{{"format", kFormatVersion},
            {"fields", Json::array()},
            {"unmapped", Json::array()},
            {"left_out", std::vector(left_out.begin(), left_out.end())}};
  for (const ExportedField& field : fields) {
    json["fields"].push_back({{"key", field.key},
                              {"field", field.path},
                              {"name", field.name},
                              {"line", field.line},
                              {"from", field.old_text ? Json(*field.old_text) : Json()},
                              {"to", field.text},
                              {"changed", field.changes()},
                              {"rounded", field.unrounded.has_value()}});
  }
  for (const Parameter* parameter : unmapped)
    json["unmapped"].push_back({{"key", parameter->key}, {"value", value_json(parameter->get(preset))}});
  return dump(json, 2) + '\n';
}

}  // namespace lastseen
