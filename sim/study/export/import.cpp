#include "study/export/import.h"

#include <fmt/format.h>

#include "io/files/output_kinds.h"
#include "io/json/json.h"
#include "io/text/text.h"
#include "study/export/spelling.h"

namespace lastseen {
namespace {

/// What one entry of the map finds.
struct FoundField {
  const FieldMapping* mapping = nullptr;
  std::vector<const AssetValue*> items;

  std::string text() const { return join(mapped(items, &AssetValue::text), ", "); }
};

double allowed_number_in(const AssetValue& field, const FieldMapping& mapping, const AssetFile& asset,
                         Diagnostics& diagnostics) {
  const Parameter& parameter = *mapping.parameter;
  const double number = number_in(field, mapping, asset);
  const std::string holds = fmt::format("{} holds {}", in_quotes(asset.name_of(field)), field.text);
  if (number == kInfinity) {
    diagnostics.warn(field.place, "{}, so {} gets its most, {}", holds, parameter.key, parameter.range.max);
    return parameter.range.max;
  }
  if (parameter.range.contains(number) && (parameter.type != ParameterType::Integer || number == std::floor(number)))
    return number;
  throw InputError(mapping.field.place, "{} at {}, which makes {} {}; it must be {}{}, so check the 'scale'", holds,
                   field.place.text(), parameter.key, format_number(number),
                   parameter.type == ParameterType::Integer ? "a whole number, " : "", format_allowed(parameter));
}

/// The values that the field could have been written from; several where the game has one word for them.
std::vector<ParameterValue> values_in(const FoundField& found, const AssetFile& asset, Diagnostics& diagnostics) {
  const ParameterType type = found.mapping->parameter->type;
  if (type == ParameterType::Flag || type == ParameterType::Choice)
    return words_in(*found.items.front(), *found.mapping, asset);
  std::vector<double> numbers;
  for (const AssetValue* item : found.items)
    numbers.push_back(allowed_number_in(*item, *found.mapping, asset, diagnostics));
  return {type == ParameterType::NumberList ? ParameterValue(numbers) : numbers.front()};
}

/// Whether the field holds the value, as nearly as its `decimals` or a game's 32-bit float can.
bool holds_value(const FoundField& found, const ParameterValue& value, const AssetFile& asset) {
  const FieldMapping& mapping = *found.mapping;
  if (std::holds_alternative<bool>(value) || std::holds_alternative<std::string>(value))
    return contains(words_in(*found.items.front(), mapping, asset), value);
  const auto* list = std::get_if<std::vector<double>>(&value);
  const auto holds = [&](double number, const AssetValue* item) {
    const double held = std::min(number_in(*item, mapping, asset), mapping.parameter->range.max);
    return std::abs(held - number) <= 1e-6 * std::abs(number) ||
           (item->start && text_for(number, mapping, asset, *item) == item->text);
  };
  return std::ranges::equal(list != nullptr ? *list : std::vector{std::get<double>(value)}, found.items, holds);
}

std::vector<FoundField> fields_of(const Parameter& parameter, std::span<const FieldMapping> map, const AssetFile& asset,
                                  Diagnostics& diagnostics) {
  std::vector<FoundField> fields;
  for (const FieldMapping& mapping : map) {
    if (mapping.parameter != &parameter) continue;
    if (parameter.type > ParameterType::Choice) {
      fields.push_back({&mapping, items_of(mapping, asset)});
    } else if (const AssetValue* value = find_value(asset, mapping.field)) {
      fields.push_back({&mapping, {value}});
    } else if (mapping.add) {
      find_room(asset, mapping.field);
      diagnostics.warn(mapping.field.place,
                       "the asset leaves {} at the game's default, which is not in the file; set {} yourself",
                       in_quotes(mapping.field.text), parameter.key);
    } else {
      throw missing_field(asset, mapping.field, "single value at");
    }
  }
  return fields;
}

ImportedKey import_key(std::span<const FoundField> fields, const Preset& base, const AssetFile& asset,
                       Diagnostics& diagnostics) {
  const FoundField& first = fields.front();
  const Parameter& parameter = *first.mapping->parameter;
  const SourceLocation& place = first.mapping->field.place;
  std::vector<ParameterValue> agreed;
  for (const FoundField& found : fields) {
    for (const ParameterValue& value : values_in(found, asset, diagnostics)) {
      const auto agrees = [&](const FoundField& each) { return holds_value(each, value, asset); };
      if (std::ranges::all_of(fields, agrees) && !contains(agreed, value)) agreed.push_back(value);
    }
  }
  if (agreed.empty()) {
    std::vector<std::string> all;
    for (const FoundField& found : fields)
      all.push_back(fmt::format("{} holds {}", in_quotes(found.mapping->field.text), found.text()));
    throw InputError(place, "the fields of {} disagree: {}", parameter.key, listed(all));
  }
  const bool keeps_base = contains(agreed, parameter.get(base));
  if (agreed.size() > 1 && !keeps_base && std::holds_alternative<std::string>(agreed.front())) {
    diagnostics.warn(place, "{} could be {} or {}, for which the game has one value; it is now the first",
                     parameter.key, format_value(agreed[0]), format_value(agreed[1]));
  }
  return {{&parameter, keeps_base ? parameter.get(base) : agreed.front(), place},
          parameter.type == ParameterType::NumberList ? first.mapping->field.text : asset.name_of(*first.items.front()),
          first.items.front()->place.line,
          first.text()};
}

}  // namespace

std::vector<ImportedKey> import_keys(const Preset& base, std::span<const FieldMapping> map, const AssetFile& asset,
                                     Diagnostics& diagnostics) {
  std::vector<ImportedKey> keys;
  for (const Parameter& parameter : parameters()) {
    try {
      const std::vector<FoundField> fields = fields_of(parameter, map, asset, diagnostics);
      if (fields.empty()) continue;
      ImportedKey key = import_key(fields, base, asset, diagnostics);
      // A list has limits of its own, which the presets' reader knows.
      if (parse_parameter_value(parameter, format_value(key.setting.value), key.setting.place, diagnostics))
        keys.push_back(std::move(key));
    } catch (const InputError& error) {
      error.add_to(diagnostics);
    }
  }
  return keys;
}

std::string imported_preset_text(std::span<const ImportedKey> keys, const AssetFile& asset,
                                 const std::string& extends) {
  std::string text = fmt::format("{}{}.\nformat: {}\nextends: {}\n", output::kImportedPreset.start,
                                 printable(asset.path().filename().string()), kFormatVersion, yaml_string(extends));
  std::map<std::string_view, std::string> groups;
  for (const ImportedKey& key : keys) {
    const Parameter& parameter = *key.setting.parameter;
    groups[parameter.group()] +=
        fmt::format("  {}: {}  # {}\n", parameter.name(), format_value(key.setting.value), printable(key.field));
  }
  for (const auto& [group, lines] : groups) text += fmt::format("{}:\n{}", group, lines);
  return text;
}

std::string import_json_text(std::span<const ImportedKey> keys) {
  Json json{{"format", kFormatVersion}, {"keys", Json::array()}};
  for (const ImportedKey& key : keys) {
    json["keys"].push_back({{"key", key.setting.parameter->key},
                            {"value", value_json(key.setting.value)},
                            {"field", key.field},
                            {"line", key.line},
                            {"text", key.text}});
  }
  return dump(json, 2) + '\n';
}

}  // namespace lastseen
