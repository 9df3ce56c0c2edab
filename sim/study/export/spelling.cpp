#include "study/export/spelling.h"

#include <fmt/format.h>

#include "core/rounding.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

InputError wrong_type(const FieldMapping& mapping, const AssetFile& asset, const AssetValue& field,
                      std::string_view why) {
  return {mapping.field.place, fmt::format("{} holds {} at {}, {}", in_quotes(asset.name_of(field)),
                                           in_quotes(field.text), field.place.text(), why)};
}

/// With the engines' words for infinity.
std::optional<double> game_number(const std::string& text) {
  const std::string word = lower_case(text);
  if (is_one_of(word, {"infinity", "inf", ".inf"})) return kInfinity;
  if (is_one_of(word, {"-infinity", "-inf", "-.inf", "inf_neg"})) return -kInfinity;
  return parse_number(text);
}

double number_held(const AssetValue& field, const FieldMapping& mapping, const AssetFile& asset) {
  const std::optional<double> number = game_number(field.text);
  if (!number) throw wrong_type(mapping, asset, field, "which is not a number");
  return *number;
}

/// `old` is the field's text, a number.
std::string number_text(double value, const FieldMapping& mapping, const AssetFile& asset, const std::string& old) {
  double scaled = round_to_digits(value * mapping.scale + mapping.offset, 12);
  if (mapping.decimals) {
    // Formatting would round 52.5 and 0.15 down.
    double steps = 1;
    for (int decimal = 0; decimal < *mapping.decimals; ++decimal) steps *= 10;
    scaled = std::round(round_to_digits(scaled * steps, 12)) / steps;
  }
  std::string text = fmt::format("{:.12f}", scaled);
  const double written = parse_number(text).value_or(scaled);
  if (written == game_number(old)) return old;
  // Some readers take an exponent for text, and `3` for another type than `3.0`.
  if (const std::string shortest = format_number(written); shortest.find('e') == std::string::npos) {
    text = shortest;
  } else {
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
  }
  if (old.find('.') == std::string::npos) return text;
  // Unreal writes every float with six decimals, and would do so again at its next save.
  const bool padded = asset.is_unreals() && has_unreals_decimals(old);
  if (text.find('.') == std::string::npos && (padded || mapping.decimals != 0)) text += ".0";
  if (padded) text.resize(std::max(text.size(), text.find('.') + 1 + kUnrealDecimals), '0');
  return text;
}

/// The words for false and true that go with `word`.
std::optional<std::array<std::string_view, 2>> flag_spelling(std::string_view word) {
  constexpr std::array<std::array<std::string_view, 2>, 8> kSpellings{{{"false", "true"},
                                                                       {"0", "1"},
                                                                       {"False", "True"},
                                                                       {"FALSE", "TRUE"},
                                                                       {"no", "yes"},
                                                                       {"No", "Yes"},
                                                                       {"off", "on"},
                                                                       {"Off", "On"}}};
  for (const auto& spelling : kSpellings) {
    if (word == spelling[0] || word == spelling[1]) return spelling;
  }
  return std::nullopt;
}

std::string game_word(const ParameterValue& value, const FieldMapping& mapping) {
  std::string ours = format_value(value);
  if (mapping.words.empty()) return ours;
  if (const auto theirs = mapping.words.find(ours); theirs != mapping.words.end()) return theirs->second;
  throw InputError(mapping.field.place, "'values' lacks {}, which is the preset's {}", in_quotes(ours),
                   mapping.parameter->key);
}

enum class WordKind { Number, Flag, Other };

WordKind kind_of_word(const std::string& word) {
  if (parse_number(word)) return WordKind::Number;
  return lower_case(word) == "true" || lower_case(word) == "false" ? WordKind::Flag : WordKind::Other;
}

}  // namespace

std::string text_for(const ParameterValue& value, const FieldMapping& mapping, const AssetFile& asset,
                     const AssetValue& field) {
  if (!field.start) {
    throw wrong_type(mapping, asset, field,
                     "which is empty, an alias or no plain value, so it cannot be replaced in place");
  }
  if (const auto* number = std::get_if<double>(&value)) {
    number_held(field, mapping, asset);
    FieldMapping rounding = mapping;
    if (field.integer && !mapping.decimals) rounding.decimals = 0;
    return number_text(*number, rounding, asset, field.text);
  }
  if (const auto* flag = std::get_if<bool>(&value); flag != nullptr && mapping.words.empty()) {
    if (const auto spelling = flag_spelling(field.text)) return std::string((*spelling)[*flag ? 1 : 0]);
    throw wrong_type(mapping, asset, field, "which is not true or false; give the game's words under 'values'");
  }
  std::string text = game_word(value, mapping);
  const bool is_number = kind_of_word(text) == WordKind::Number;
  if (is_number != (kind_of_word(field.text) == WordKind::Number) ||
      (text == "true" || text == "false") != (field.text == "true" || field.text == "false")) {
    throw wrong_type(mapping, asset, field,
                     fmt::format("and {} is of another type; give the game's own under 'values'", in_quotes(text)));
  }
  return text;
}

std::string new_text_for(const ParameterValue& value, const FieldMapping& mapping, const AssetFile& asset) {
  const bool is_godot = asset.format() == AssetFormat::Godot;
  if (const auto* number = std::get_if<double>(&value)) {
    const std::string text = number_text(*number, mapping, asset, "");
    const bool is_float = mapping.parameter->type == ParameterType::Number && mapping.decimals != 0;
    return is_float && text.find('.') == std::string::npos ? text + ".0" : text;
  }
  if (const auto* flag = std::get_if<bool>(&value); flag != nullptr && mapping.words.empty() && !is_godot)
    return *flag ? "True" : "False";
  const std::string word = game_word(value, mapping);
  return is_godot && kind_of_word(word) == WordKind::Other ? '"' + word + '"' : word;
}

double number_in(const AssetValue& field, const FieldMapping& mapping, const AssetFile& asset) {
  const double number = (number_held(field, mapping, asset) - mapping.offset) / mapping.scale;
  // Twelve digits would be too many where the offset cancels the first ones.
  return std::isfinite(number) ? round_to_digits(number, 10) : number;
}

std::vector<ParameterValue> words_in(const AssetValue& field, const FieldMapping& mapping, const AssetFile& asset) {
  const Parameter& parameter = *mapping.parameter;
  std::vector<ParameterValue> all{false, true};
  if (parameter.type == ParameterType::Flag && mapping.words.empty()) {
    if (const auto spelling = flag_spelling(field.text)) return {field.text == (*spelling)[1]};
  } else if (parameter.type == ParameterType::Choice) {
    all.clear();
    for (const std::string_view choice : parameter.choices) all.emplace_back(std::string(choice));
  }
  std::erase_if(all, [&](const ParameterValue& ours) {
    if (!mapping.words.empty() && !mapping.words.contains(format_value(ours))) return true;
    const std::string word = game_word(ours, mapping);
    return parse_number(word) ? parse_number(word) != parse_number(field.text)
                              : lower_case(word) != lower_case(field.text);
  });
  if (!all.empty()) return all;
  throw wrong_type(mapping, asset, field,
                   fmt::format("which is no value of {}; give the game's words under 'values'", parameter.key));
}

std::vector<const AssetValue*> items_of(const FieldMapping& mapping, const AssetFile& asset) {
  const Parameter& parameter = *mapping.parameter;
  if (parameter.type != ParameterType::NumberList) {
    throw InputError(mapping.field.place, "{} is not made of single values, so it cannot be mapped", parameter.key);
  }
  const FieldParts parts = find_parts(asset, mapping.field);
  const std::map<std::string, const AssetValue*> by_name(parts.begin(), parts.end());
  std::vector<const AssetValue*> items;
  for (auto item = by_name.end(); (item = by_name.find(fmt::format("[{}]", items.size()))) != by_name.end();)
    items.push_back(item->second);
  if (const AssetValue* whole = items.empty() ? find_value(asset, mapping.field) : nullptr)
    throw wrong_type(mapping, asset, *whole, whole->text.empty() ? "so the list is empty" : "which is no list");
  if (items.empty()) throw missing_field(asset, mapping.field, "list of numbers at");
  if (by_name.contains(".Array.size") || asset.is_unity_override(*items.front()))
    items.resize(std::min(items.size(), overridden_length(parts, mapping.field)));
  return items;
}

}  // namespace lastseen
