#include "study/export/export.h"

#include <fmt/format.h>

#include "io/files/input_file.h"
#include "io/json/json.h"
#include "io/text/text.h"
#include "study/points/request.h"

namespace lastseen {
namespace {

/// Whether `ending` is the path, or its last keys.
bool path_ends_with(std::string_view path, std::string_view ending) {
  return path == ending || (path.ends_with(ending) && path[path.size() - ending.size() - 1] == '.');
}

class FieldFinder {
 public:
  FieldFinder(const AssetFile& asset, const FieldMapping& mapping) : asset_(asset), mapping_(mapping) {}

  /// Throws InputError.
  const AssetValue& find(std::string field) const {
    std::optional<int> document = mapping_.document;
    // Each `[key=value]` becomes the index of the list's item that has it.
    for (size_t from = 0, equals = 0; (equals = field.find('=', from)) != std::string::npos;) {
      const size_t open = field.rfind('[', equals);
      const size_t close = field.find(']', equals);
      if (open == std::string::npos || open < from || close == std::string::npos) break;
      const std::string key = field.substr(open + 1, equals - open - 1);
      const AssetValue& item =
          item_of(field.substr(0, open), key, field.substr(equals + 1, close - equals - 1), document);
      from = item.path.size() - key.size() - 1;
      field = item.path.substr(0, from) + field.substr(close + 1);
      document = item.document;
    }
    const bool whole = std::ranges::any_of(asset_.values(), [&](const AssetValue& value) {
      return value.path == field && value.document == document.value_or(value.document);
    });
    const AssetValue* found = the_one(field, document, [&](const AssetValue& value) {
      return whole ? value.path == field : path_ends_with(value.path, field);
    });
    if (found != nullptr) return *found;
    std::set<std::string_view> known;
    for (const AssetValue& value : asset_.values()) {
      const std::string_view path = value.path;
      if (known.size() < kMostSuggested)
        known.insert(field.find('.') == std::string::npos ? path.substr(path.rfind('.') + 1) : path);
    }
    throw missing("single value at " + in_quotes(field), document, field, known);
  }

 private:
  static constexpr size_t kMostSuggested = 5000;

  /// The value of `key` in the item of `list` in which it is `wanted`.
  const AssetValue& item_of(const std::string& list, const std::string& key, const std::string& wanted,
                            std::optional<int> document) const {
    const std::string ending = "]." + key;
    const std::string name = fmt::format("{}[{}={}]", list, key, wanted);
    std::set<std::string_view> known;
    const AssetValue* found = the_one(name, document, [&](const AssetValue& value) {
      const std::string_view path = value.path;
      if (!path.ends_with(ending) ||
          !path_ends_with(path.substr(0, path.rfind('[', path.size() - ending.size())), list))
        return false;
      if (known.size() < kMostSuggested) known.insert(value.text);
      return value.text == wanted;
    });
    if (found == nullptr) throw missing("item " + in_quotes(name), document, wanted, known);
    return *found;
  }

  /// Null if none matches.
  template <typename Matches>
  const AssetValue* the_one(const std::string& field, std::optional<int> document, const Matches& matches) const {
    const AssetValue* found = nullptr;
    for (const AssetValue& value : asset_.values()) {
      if (value.document != document.value_or(value.document) || !matches(value)) continue;
      if (found != nullptr) {
        const auto where = [](const AssetValue& each) {
          return fmt::format("{} (document {}, line {})", in_quotes(each.path), each.document, each.place.line);
        };
        throw InputError(mapping_.place, fmt::format("{} could be {} or {}; give more of its path, or a 'document'",
                                                     in_quotes(field), where(*found), where(value)));
      }
      found = &value;
    }
    return found;
  }

  InputError missing(std::string_view what, std::optional<int> document, std::string_view typed,
                     const std::set<std::string_view>& known) const {
    return {mapping_.place,
            fmt::format("the asset has no {}{}{}", what, document ? fmt::format(" in document {}", *document) : "",
                        suggest(typed, std::vector(known.begin(), known.end())))};
  }

  const AssetFile& asset_;
  const FieldMapping& mapping_;
};

InputError wrong_type(const FieldMapping& mapping, const AssetValue& field, std::string_view why) {
  return {mapping.place,
          fmt::format("{} holds {} at {}, {}", in_quotes(field.path), in_quotes(field.text), field.place.text(), why)};
}

std::string number_text(double value, const FieldMapping& mapping, const AssetValue& field) {
  const std::optional<double> old = parse_number(field.text);
  if (!old) throw wrong_type(mapping, field, "which is not a number");
  double scaled = round_to_digits(value * mapping.scale + mapping.offset, 12);
  if (mapping.decimals) {
    // Formatting would round 52.5 and 0.15 down.
    double steps = 1;
    for (int decimal = 0; decimal < *mapping.decimals; ++decimal) steps *= 10;
    scaled = std::round(round_to_digits(scaled * steps, 12)) / steps;
  }
  std::string text = fmt::format("{:.12f}", scaled);
  const double written = parse_number(text).value_or(scaled);
  if (written == *old) return field.text;
  // Some readers take an exponent for text, and `3` for another type than `3.0`.
  if (const std::string shortest = format_number(written); shortest.find('e') == std::string::npos) {
    text = shortest;
  } else {
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
  }
  const bool was_float = field.text.find('.') != std::string::npos && mapping.decimals != 0;
  return was_float && text.find('.') == std::string::npos ? text + ".0" : text;
}

std::string flag_text(bool flag, const FieldMapping& mapping, const AssetValue& field) {
  constexpr std::array<std::array<std::string_view, 2>, 8> kSpellings{{{"false", "true"},
                                                                       {"0", "1"},
                                                                       {"False", "True"},
                                                                       {"FALSE", "TRUE"},
                                                                       {"no", "yes"},
                                                                       {"No", "Yes"},
                                                                       {"off", "on"},
                                                                       {"Off", "On"}}};
  for (const auto& spelling : kSpellings) {
    if (field.text == spelling[0] || field.text == spelling[1]) return std::string(spelling[flag ? 1 : 0]);
  }
  throw wrong_type(mapping, field, "which is not true or false; give the game's words under 'values'");
}

std::string word_text(const ParameterValue& value, const FieldMapping& mapping, const AssetValue& field) {
  const std::string ours = format_value(value);
  if (const auto* flag = std::get_if<bool>(&value); flag != nullptr && mapping.words.empty())
    return flag_text(*flag, mapping, field);
  const auto theirs = mapping.words.find(ours);
  if (!mapping.words.empty() && theirs == mapping.words.end())
    throw InputError(mapping.place, fmt::format("'values' lacks {}, which is the preset's {}", in_quotes(ours),
                                                mapping.parameter->key));
  const std::string text = theirs != mapping.words.end() ? theirs->second : ours;
  const auto kind_of = [](const std::string& word) {
    return parse_number(word) ? 0 : 1 + static_cast<int>(word == "true" || word == "false");
  };
  if (kind_of(text) != kind_of(field.text))
    throw wrong_type(mapping, field,
                     fmt::format("and {} is of another type; give the game's own under 'values'", in_quotes(text)));
  return text;
}

void add_fields(const ParameterValue& value, const FieldMapping& mapping, const AssetFile& asset,
                std::vector<ExportedField>& fields) {
  const FieldFinder finder(asset, mapping);
  const auto add = [&](const std::string& path, const ParameterValue& one) -> const AssetValue& {
    const AssetValue& field = finder.find(path);
    if (!field.start)
      throw wrong_type(mapping, field, "which is empty, an alias or no plain value, so it cannot be replaced in place");
    if (const auto other = std::ranges::find(fields, &field, &ExportedField::value); other != fields.end())
      throw InputError(mapping.place, fmt::format("{} is also the field of {}", in_quotes(field.path), other->key));
    const auto* number = std::get_if<double>(&one);
    fields.push_back({mapping.parameter->key, &field,
                      number != nullptr ? number_text(*number, mapping, field) : word_text(one, mapping, field)});
    return field;
  };
  if (mapping.parameter->type <= ParameterType::Choice) {
    add(mapping.field, value);
    return;
  }
  const auto* numbers = std::get_if<std::vector<double>>(&value);
  if (numbers == nullptr)
    throw InputError(mapping.place,
                     fmt::format("{} is not made of single values, so it cannot be exported", mapping.parameter->key));
  for (size_t index = 0; index < numbers->size(); ++index) {
    const AssetValue& item = add(fmt::format("{}[{}]", mapping.field, index), (*numbers)[index]);
    const std::string next = fmt::format("{}[{}]", item.path.substr(0, item.path.rfind('[')), index + 1);
    const bool goes_on = &item != &asset.values().back() && (&item + 1)->path == next;
    if (goes_on != (index + 1 < numbers->size()))
      throw InputError(mapping.place, fmt::format("{} has {} items than the {} of {}", in_quotes(mapping.field),
                                                  goes_on ? "more" : "fewer", numbers->size(), mapping.parameter->key));
  }
}

}  // namespace

std::vector<ExportedField> export_fields(const Preset& preset, std::span<const FieldMapping> map,
                                         const AssetFile& asset, Diagnostics& diagnostics) {
  std::vector<ExportedField> fields;
  for (const FieldMapping& mapping : map) {
    try {
      add_fields(mapping.parameter->get(preset), mapping, asset, fields);
    } catch (const InputError& error) {
      error.add_to(diagnostics);
    }
  }
  return fields;
}

std::string exported_bytes(const AssetFile& asset, std::span<const ExportedField> fields) {
  std::vector<std::pair<const AssetValue*, std::string>> replacements;
  for (const ExportedField& field : fields) {
    if (field.changes()) replacements.emplace_back(field.value, field.text);
  }
  return asset.with(std::move(replacements));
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
    if (parameter.get(preset) != parameter.get(base) &&
        std::ranges::find(map, &parameter, &FieldMapping::parameter) == map.end())
      unmapped.push_back(&parameter);
  }
  return unmapped;
}

std::string export_json_text(std::span<const ExportedField> fields, std::span<const Parameter* const> unmapped,
                             const Preset& preset) {
  Json json{{"format", kFormatVersion}, {"fields", Json::array()}, {"unmapped", Json::array()}};
  for (const ExportedField& field : fields) {
    json["fields"].push_back({{"key", field.key},
                              {"field", field.value->path},
                              {"line", field.value->place.line},
                              {"from", field.value->text},
                              {"to", field.text},
                              {"changed", field.changes()}});
  }
  for (const Parameter* parameter : unmapped)
    json["unmapped"].push_back({{"key", parameter->key}, {"value", value_json(parameter->get(preset))}});
  return dump(json, 2) + '\n';
}

}  // namespace lastseen
