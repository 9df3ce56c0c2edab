#include "io/scenario/schema.h"

#include <fmt/format.h>

#include "io/json/json.h"
#include "io/preset/preset_file.h"
#include "io/scenario/scenario_spec.h"

namespace lastseen {
namespace {

struct Property {
  std::string_view name;
  Json value;
  std::string_view help;
  bool required = false;
};

Json with(Json schema, const char* keyword, Json value) {
  schema[keyword] = std::move(value);
  return schema;
}
Json typed(const char* type) { return with({}, "type", type); }
/// A key with no value is an empty list or mapping.
Json typed_or_empty(const char* type) { return with({}, "type", Json::array({type, "null"})); }
Json text() { return with({}, "type", Json::array({"string", "number"})); }
Json flag() { return typed("boolean"); }
Json number(Range range, const char* type = "number") {
  return with(with(typed(type), "minimum", exact_json(range.min)), "maximum", exact_json(range.max));
}
Json integer(Range range) { return number(range, "integer"); }
Json choice(std::span<const std::string_view> names) {
  return with({}, "enum", std::vector<std::string>(names.begin(), names.end()));
}
Json any_of(const std::vector<Json>& options) { return with({}, "anyOf", options); }
Json list_of(Json item) { return with(typed_or_empty("array"), "items", std::move(item)); }
Json one_or_more(const Json& item) { return any_of({item, with(typed("array"), "items", item)}); }
Json map_of(Json value) { return with(typed_or_empty("object"), "additionalProperties", std::move(value)); }
Json position() { return with(with(with(typed("array"), "items", typed("number")), "minItems", 3), "maxItems", 3); }
Json defined(std::string_view name) { return with({}, "$ref", fmt::format("#/definitions/{}", name)); }

Json mapping(const std::vector<Property>& keys) {
  Json schema = with(typed_or_empty("object"), "additionalProperties", false);
  for (const Property& key : keys) {
    schema["properties"][std::string(key.name)] =
        key.help.empty() ? key.value : with(key.value, "description", key.help);
    if (!key.required) continue;
    schema["type"] = "object";
    schema["required"].push_back(key.name);
  }
  return schema;
}

std::vector<Property> joined(std::vector<Property> first, const std::vector<Property>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Json value_of(const Parameter& parameter) {
  switch (parameter.type) {
    case ParameterType::Number:
      return number(parameter.range);
    case ParameterType::Integer:
      return integer(parameter.range);
    case ParameterType::Flag:
      return flag();
    case ParameterType::Choice:
      return choice(parameter.choices);
    case ParameterType::NumberList:
      return one_or_more(number(parameter.range));
    case ParameterType::Zones:
      break;
  }
  std::vector<Property> zone{{"shape", choice(kZoneShapeNames), "", true}};
  for (const ZoneField& field : zone_fields()) zone.push_back({field.key, number(field.range), field.help});
  return list_of(mapping(zone));
}

/// Each parameter in its group, and as a dotted key.
std::vector<Property> setting_keys() {
  std::vector<Property> keys;
  for (const Parameter& parameter : parameters()) {
    keys.push_back({parameter.group(), defined(parameter.group())});
    keys.push_back({parameter.key, defined(fmt::format("{}/properties/{}", parameter.group(), parameter.name()))});
  }
  return keys;
}

Json setting_definitions() {
  std::map<std::string, std::vector<Property>> groups;
  for (const Parameter& parameter : parameters()) {
    Json value = value_of(parameter);
    if (parameter.follows.empty()) value["default"] = value_json(parameter.default_value());
    groups[std::string(parameter.group())].push_back({parameter.name(), std::move(value), parameter.help});
  }
  Json definitions;
  for (const auto& [group, members] : groups) definitions[group] = mapping(members);
  return definitions;
}

Json preset_name() { return with(typed("string"), "examples", choice(kShippedPresets)["enum"]); }

std::vector<Property> expectation_keys() {
  std::vector<Property> keys;
  for (const Metric& metric : metrics()) {
    const Json value = metric.type == MetricType::Name ? one_or_more(any_of({choice(metric.names), typed("null")}))
                                                       : defined("figure");
    keys.push_back({metric.name, value, metric.help});
  }
  return keys;
}

std::vector<Property> observation_keys() {
  std::vector<Property> keys;
  for (const Metric& metric : metrics()) {
    const Json value =
        metric.type == MetricType::Name ? any_of({choice(metric.names), typed("null")}) : typed_or_empty("number");
    if (metric.can_be_observed()) keys.push_back({metric.name, value, metric.help});
  }
  return keys;
}

Json expected_figure() {
  return any_of({one_or_more(typed_or_empty("number")), mapping({{"min", typed("number")}, {"max", typed("number")}})});
}

Json schema_of(const Shape& shape);

std::vector<Property> properties_of(std::span<const SpecField> fields) {
  std::vector<Property> all;
  for (const SpecField& field : fields) {
    if (!field.key.empty()) all.push_back({field.key, schema_of(field.shape), field.help, field.is_required()});
  }
  return all;
}

/// `more` are the keys that may stand beside the reference.
Json game_reference(const std::vector<Property>& more) {
  std::vector<Property> keys = properties_of(game_reference_table().fields);
  // Those are node, nodes, asset and its field; the rest go with the asset.
  for (Property& key : std::span(keys).first(4)) key.required = true;
  return any_of({mapping(joined({keys[0]}, more)), mapping(joined({keys[1]}, more)),
                 mapping(joined({keys.begin() + 2, keys.end()}, more))});
}

Json list_schema(const Shape& shape) {
  std::vector<Property> beside;
  if (shape.from_game && shape.item->table != nullptr) beside = properties_of(shape.item->table->fields);
  std::erase_if(beside, [](const Property& key) { return key.name == "at"; });
  const Json item = schema_of(*shape.item);
  Json list = list_of(beside.empty() ? item : any_of({item, game_reference(beside)}));
  if (shape.range.min > 0) list = with(with(list, "type", "array"), "minItems", exact_json(shape.range.min));
  if (shape.range.max < kInfinity) list["maxItems"] = exact_json(shape.range.max);
  return shape.from_game ? any_of({list, game_reference(beside)}) : list;
}

Json schema_of_value(const Shape& shape) {
  switch (shape.kind) {
    case Shape::Kind::Format:
      return with({}, "const", kFormatVersion);
    case Shape::Kind::Number:
      return number(shape.range);
    case Shape::Kind::Integer:
      return integer(shape.range);
    case Shape::Kind::Flag:
      return flag();
    case Shape::Kind::Preset:
      return preset_name();
    case Shape::Kind::Choice:
      return choice(shape.choices);
    case Shape::Kind::Vector:
      return position();
    case Shape::Kind::Position:
      return defined("position");
    case Shape::Kind::List:
      return list_schema(shape);
    case Shape::Kind::OneOrMore:
      return one_or_more(schema_of(*shape.item));
    case Shape::Kind::Map:
      // YAML takes a bare `true` among a user's values for a flag.
      return map_of(any_of({schema_of(*shape.item), one_or_more(any_of({text(), flag()}))}));
    case Shape::Kind::Record: {
      const Json keys = mapping(properties_of(shape.table->fields));
      return shape.table->has_short_form ? any_of({text(), keys}) : keys;
    }
    case Shape::Kind::Settings:
      return mapping(setting_keys());
    case Shape::Kind::Expectations:
      return mapping(joined(expectation_keys(), {{"presets", map_of(mapping(expectation_keys())),
                                                  "Expectations for one preset alone, by its name."}}));
    case Shape::Kind::Observations:
      return mapping(observation_keys());
    default:
      return text();
  }
}

Json schema_of(const Shape& shape) {
  return shape.nullable ? any_of({schema_of_value(shape), typed("null")}) : schema_of_value(shape);
}

Json scenario() {
  Json schema = schema_of(shape::record(scenario_table()));
  const auto needs = [](const char* key) { return with({}, "required", Json::array({key})); };
  schema["properties"]["enemies"]["items"].update(with(any_of({needs("at"), needs("recording")}), "type", "object"));
  schema["definitions"] = with(with(setting_definitions(), "figure", expected_figure()), "position",
                               any_of({position(), game_reference({})}));
  return schema;
}

Json preset() {
  const std::vector<Property> own{{"name", text(), "By default, the file's."},
                                  {"extends", preset_name(), "The preset that gives the keys left out."}};
  const std::vector<Property> format_and_description = properties_of(std::span(level_file_table().fields).first(2));
  return with(mapping(joined(joined(format_and_description, own), setting_keys())), "definitions",
              setting_definitions());
}

Json level() { return schema_of(shape::record(level_file_table())); }

}  // namespace

std::string schema_text(FileKind kind) {
  Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
              {"title", fmt::format("A lastseen {}", name_of(kind))}};
  schema.update(kind == FileKind::Scenario ? scenario() : kind == FileKind::Preset ? preset() : level());
  return dump(schema, 1) + '\n';
}

}  // namespace lastseen
