#include "io/json/json.h"

#include <fmt/format.h>

namespace lastseen {

std::string dump(const Json& json, int indent) { return json.dump(indent, ' ', false, Json::error_handler_t::replace); }

Json exact_json(double value) {
  return value == std::floor(value) && std::abs(value) < 1e15 ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

Json number_json(double value) { return exact_json(round_for_output(value)); }

Json number_json(std::optional<double> value) { return value ? number_json(*value) : Json(); }

Json position_json(Vec3 at, Frame frame) {
  const Vec3 there = from_native(frame, at);
  return {number_json(there.x), number_json(there.y), number_json(there.z)};
}

Json value_json(const ParameterValue& value) {
  if (const auto* number = std::get_if<double>(&value)) return exact_json(*number);
  if (const auto* flag = std::get_if<bool>(&value)) return *flag;
  if (const auto* choice = std::get_if<std::string>(&value)) return *choice;
  if (const auto* numbers = std::get_if<std::vector<double>>(&value)) return *numbers;
  Json zones = Json::array();
  for (const Zone& zone : std::get<std::vector<Zone>>(value)) {
    Json& json = zones.emplace_back(Json{{"shape", kZoneShapeNames[static_cast<size_t>(zone.shape)]}});
    for (const ZoneField& field : zone_fields()) {
      if (field.applies_to(zone.shape)) json[std::string(field.key)] = exact_json(zone.*field.member);
    }
  }
  return zones;
}

Json metric_json(const MetricValue& value) {
  if (const auto* number = std::get_if<double>(&value)) return exact_json(*number);
  if (const auto* name = std::get_if<std::string_view>(&value)) return *name;
  return nullptr;
}

Json metrics_json(const RunResult& result) {
  Json json = Json::object();
  for (const Metric& metric : metrics()) json[std::string(metric.name)] = metric_json(metric.of(result));
  return json;
}

Json preset_json(const Preset& preset) {
  Json json{{"name", preset.name}};
  for (const Parameter& parameter : parameters()) {
    json[std::string(parameter.group())][std::string(parameter.name())] = value_json(parameter.get(preset));
  }
  return json;
}

}  // namespace lastseen
