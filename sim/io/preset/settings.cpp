#include "io/preset/settings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/text/limits.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

constexpr size_t kMostListItems = 64;

std::optional<ParameterValue> read_number_list(const Parameter& parameter, const Node& node, const Values& values) {
  const std::span<const Node> items = Values::one_or_more(&node);
  if (items.empty() || items.size() > kMostListItems) {
    values.refuse(node, fmt::format("a list of 1 to {} numbers", kMostListItems));
    return std::nullopt;
  }
  std::vector<double> numbers;
  for (const Node& item : items) {
    if (const auto number = values.number(&item, parameter.range)) numbers.push_back(*number);
  }
  return numbers.size() == items.size() ? std::optional<ParameterValue>(numbers) : std::nullopt;
}

std::span<const Node> settings_in(const Node& node, const Values& values) {
  if (node.is_mapping()) return node.items;
  if (!node.is_null()) values.refuse(node, "a mapping of keys to values");
  return {};
}

std::string unknown_setting(const Node& item, std::string_view group, std::span<const std::string_view> other_keys) {
  std::vector<std::string_view> known;
  if (group.empty()) known.assign(other_keys.begin(), other_keys.end());
  for (const Parameter& parameter : parameters()) {
    if (group.empty()) known.push_back(parameter.group());
    if (group.empty() || parameter.name() == item.key) known.push_back(parameter.key);
    if (parameter.group() == group) known.push_back(parameter.name());
  }
  return unknown_key(item, group.empty() ? "a preset's settings" : in_quotes(group), known);
}

}  // namespace

void PresetDraft::apply(std::span<const Setting> more) {
  for (const Setting& setting : more) setting.parameter->set(values, setting.value);
  settings.insert(settings.end(), more.begin(), more.end());
}

const Setting* PresetDraft::latest_of(std::span<const std::string_view> keys) const {
  const auto found = std::find_if(settings.rbegin(), settings.rend(),
                                  [&](const Setting& each) { return contains(keys, each.parameter->key); });
  return found == settings.rend() ? nullptr : &*found;
}

void PresetDraft::check(Diagnostics& diagnostics) const {
  for (const Conflict& conflict : find_conflicts(values)) {
    // The defaults do not conflict, so at least one of the two was set. The later one is to blame.
    diagnostics.error(latest_of(std::array{conflict.key, conflict.other_key})->place,
                      format_conflict(conflict, values));
  }
}

const Parameter* read_parameter_key(std::string_view key, const SourceLocation& place, Diagnostics& diagnostics) {
  const Parameter* parameter = find_parameter(key);
  if (parameter != nullptr) return parameter;
  const bool shown = diagnostics.error_count() < kMostMessagesShown;
  diagnostics.error(place, fmt::format("unknown key {}{}", in_quotes(key),
                                       shown ? suggest(key, mapped(parameters(), &Parameter::key)) : ""));
  return nullptr;
}

std::optional<ParameterValue> read_parameter_value(const Parameter& parameter, const Node& node, const Values& values) {
  Node named = node;
  named.key = parameter.key;
  switch (parameter.type) {
    case ParameterType::Number:
      return values.number(&named, parameter.range);
    case ParameterType::Integer:
      return std::optional<double>(values.integer(&named, parameter.range));
    case ParameterType::Flag:
      return values.flag(&named);
    case ParameterType::Choice:
      if (const auto index = values.choice(&named, parameter.choices)) return std::string(parameter.choices[*index]);
      return std::nullopt;
    case ParameterType::NumberList:
      return read_number_list(parameter, named, values);
    case ParameterType::Zones:
      return read_zones(named, values);
  }
  return std::nullopt;
}

std::optional<ParameterValue> parse_parameter_value(const Parameter& parameter, std::string_view text,
                                                    const SourceLocation& place, Diagnostics& diagnostics) {
  Diagnostics found;
  text = trimmed(text);
  std::optional<Node> node = Node{Node::Kind::Scalar, place, std::string(text)};
  if (parameter.type == ParameterType::NumberList || parameter.type == ParameterType::Zones) {
    node = parse_yaml(text.starts_with('[') ? std::string(text) : fmt::format("[{}]", text), place, found);
  }
  std::optional<ParameterValue> value = node ? read_parameter_value(parameter, *node, Values(found)) : std::nullopt;
  for (const Diagnostic& diagnostic : found.sorted()) diagnostics.error(place, diagnostic.message);
  return found.failed() ? std::nullopt : value;
}

std::vector<Setting> read_settings(const Node& mapping, const Values& values,
                                   std::span<const std::string_view> other_keys) {
  std::vector<Setting> settings;
  const auto read_one = [&](const Node& item, std::string_view group) {
    const Parameter* parameter = find_parameter(group.empty() ? item.key : fmt::format("{}.{}", group, item.key));
    if (parameter == nullptr) {
      const bool shown = values.diagnostics().error_count() < kMostMessagesShown;
      values.error(item.key_place,
                   shown ? unknown_setting(item, group, other_keys) : "unknown key " + in_quotes(item.key));
    } else if (const Setting* earlier = find_item(settings, parameter, &Setting::parameter)) {
      values.error(item.key_place,
                   fmt::format("{} is repeated; it is also on line {}", parameter->key, earlier->place.line));
    } else if (auto value = read_parameter_value(*parameter, item, values)) {
      settings.push_back({parameter, std::move(*value), item.place});
    }
  };
  for (const Node& item : settings_in(mapping, values)) {
    if (contains(other_keys, item.key)) continue;
    if (contains(parameters(), item.key, &Parameter::group)) {
      for (const Node& member : settings_in(item, values)) read_one(member, item.key);
    } else {
      read_one(item, {});
    }
  }
  return settings;
}

std::optional<Setting> parse_setting(std::string_view text, const SourceLocation& place, Diagnostics& diagnostics) {
  const size_t equals = text.find('=');
  if (equals == std::string_view::npos) {
    diagnostics.error(place, "expected KEY=VALUE, such as search.radius_m=4");
    return std::nullopt;
  }
  const Parameter* parameter = read_parameter_key(trimmed(text.substr(0, equals)), place, diagnostics);
  if (parameter == nullptr) return std::nullopt;
  const auto value = parse_parameter_value(*parameter, text.substr(equals + 1), place, diagnostics);
  return value ? std::optional(Setting{parameter, *value, place}) : std::nullopt;
}

std::string format_value(const ParameterValue& value) {
  if (const auto* number = std::get_if<double>(&value)) return format_number(*number);
  if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  if (const auto* choice = std::get_if<std::string>(&value)) return *choice;
  if (const auto* zones = std::get_if<std::vector<Zone>>(&value)) return format_zones(*zones);
  return fmt::format("[{}]", fmt::join(std::get<std::vector<double>>(value), ", "));
}

std::string format_key_with_value(std::string_view key, const Preset& preset) {
  return fmt::format("{} ({})", key, format_value(find_parameter(key)->get(preset)));
}

std::string format_conflict(const Conflict& conflict, const Preset& preset) {
  return fmt::format("{} {} {}", format_key_with_value(conflict.key, preset), conflict.demand,
                     format_key_with_value(conflict.other_key, preset));
}

std::string format_default(const Parameter& parameter) {
  return parameter.follows.empty() ? format_value(parameter.default_value()) : std::string(parameter.follows);
}

std::string format_allowed(const Parameter& parameter) {
  if (parameter.type == ParameterType::Flag) return "true, false";
  if (parameter.type == ParameterType::Choice) return join(parameter.choices, ", ");
  if (parameter.type == ParameterType::Zones) return "a list of zones";
  return fmt::format("{}{} to {}", parameter.type == ParameterType::NumberList ? "each " : "", parameter.range.min,
                     parameter.range.max);
}

}  // namespace lastseen
