#include "io/scenario/schema.h"

#include <fmt/format.h>

#include "io/json/json.h"
#include "io/preset/preset_file.h"
#include "io/scenario/scenario_spec.h"

namespace lastseen {
namespace {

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

/// One that has no keys yet.
Json mapping() { return with(typed_or_empty("object"), "additionalProperties", false); }

void add_key(Json& schema, std::string_view name, Json value, std::string_view help = {}, bool required = false) {
  if (!help.empty()) value["description"] = help;
  schema["properties"][std::string(name)] = std::move(value);
  if (!required) return;
  schema["type"] = "object";
  schema["required"].push_back(name);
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
  Json zone = mapping();
  add_key(zone, "shape", choice(kZoneShapeNames), "", true);
  for (const ZoneField& field : zone_fields()) add_key(zone, field.key, number(field.range), field.help);
  return list_of(zone);
}

/// Each parameter in its group, and as a dotted key.
Json with_settings(Json schema) {
  for (const Parameter& parameter : parameters()) {
    add_key(schema, parameter.group(), defined(parameter.group()));
    add_key(schema, parameter.key, defined(fmt::format("{}/properties/{}", parameter.group(), parameter.name())));
  }
  return schema;
}

Json setting_definitions() {
  std::map<std::string, Json> groups;
  for (const Parameter& parameter : parameters()) {
    Json value = value_of(parameter);
    if (parameter.follows.empty()) value["default"] = value_json(parameter.default_value());
    Json& group = groups.try_emplace(std::string(parameter.group()), mapping()).first->second;
    add_key(group, parameter.name(), std::move(value), parameter.help);
  }
  return groups;
}

Json preset_name() { return with(typed("string"), "examples", choice(kShippedPresets)["enum"]); }

/// As they are expected, or else as they were observed.
Json metric_keys(bool expected) {
  Json schema = mapping();
  for (const Metric& metric : metrics()) {
    const bool is_name = metric.type == MetricType::Name;
    Json value = is_name ? any_of({choice(metric.names), typed("null")}) : typed_or_empty("number");
    if (expected) value = is_name ? one_or_more(value) : defined("figure");
    if (expected || metric.can_be_observed()) add_key(schema, metric.name, value, metric.help);
  }
  return schema;
}

Json expected_figure() {
  Json range = mapping();
  for (const char* end : {"min", "max"}) add_key(range, end, typed("number"));
  return any_of({one_or_more(typed_or_empty("number")), range});
}

Json schema_of(const Shape& shape);

Json with_fields(Json schema, std::span<const SpecField> fields) {
  for (const SpecField& field : fields) {
    if (!field.key.empty()) add_key(schema, field.key, schema_of(field.shape), field.help, field.is_required());
  }
  return schema;
}

/// `beside` are the keys that may stand beside the reference.
Json game_reference(std::span<const SpecField> beside) {
  const auto form = [&](std::initializer_list<std::string_view> needed) {
    std::vector<SpecField> own;
    for (SpecField field : game_reference_table().fields) {
      if (contains(needed, field.key)) {
        field.by_default = kRequired;
      } else if (!contains(needed, "asset") || (field.key != "document" && field.key != "frame")) {
        continue;
      }
      own.push_back(field);
    }
    return with_fields(with_fields(mapping(), own), beside);
  };
  return any_of(
      {form({"node"}), form({"nodes"}), form({"children"}), form({"asset", "field"}), form({"asset", "children"})});
}

Json list_schema(const Shape& shape) {
  std::vector<SpecField> beside;
  if (shape.from_game && shape.item->table != nullptr) beside = shape.item->table->fields;
  std::erase_if(beside, [](const SpecField& field) { return field.key == "at"; });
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
      return shape.or_index ? any_of({choice(shape.choices), integer(shape.range)}) : choice(shape.choices);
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
      const Json keys = with_fields(mapping(), shape.table->fields);
      if (shape.takes_a_position()) return any_of({defined("position"), keys});
      return shape.table->has_short_form ? any_of({text(), keys}) : keys;
    }
    case Shape::Kind::Settings:
      return with_settings(mapping());
    case Shape::Kind::Expectations: {
      Json keys = metric_keys(true);
      add_key(keys, "presets", map_of(keys), "Expectations for one preset alone, by its name.");
      return keys;
    }
    case Shape::Kind::Observations:
      return metric_keys(false);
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
  // Those are format and description.
  Json schema = with_fields(mapping(), std::span(level_file_table().fields).first(2));
  add_key(schema, "name", text(), "By default, the file's.");
  add_key(schema, "extends", preset_name(), "The preset that gives the keys left out.");
  return with(with_settings(schema), "definitions", setting_definitions());
}

}  // namespace

std::string schema_text(FileKind kind) {
  Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
              {"title", fmt::format("A lastseen {}", name_of(kind))}};
  schema.update(kind == FileKind::Scenario ? scenario()
                : kind == FileKind::Preset ? preset()
                                           : schema_of(shape::record(level_file_table())));
  return dump(schema, 1) + '\n';
}

}  // namespace lastseen
