#include "io/json/json.h"

namespace lastseen {
namespace {

WrittenJson joined_parts(std::string start, std::span<const WrittenJson> parts, std::string_view between,
                         std::string_view end) {
  for (const WrittenJson& part : parts) start.append(&part == parts.data() ? "" : between).append(part.text);
  return {std::move(start.append(end))};
}

}  // namespace

std::string dump(const Json& json, int indent) { return json.dump(indent, ' ', false, Json::error_handler_t::replace); }

WrittenJson written(const Json& json) { return {dump(json)}; }

Json exact_json(double value) {
  return value == std::floor(value) && std::abs(value) < 1e15 ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

Json number_json(double value) { return exact_json(round_for_output(value)); }

Json number_json(std::optional<double> value) { return value ? number_json(*value) : Json(); }

Json position_json(Vec3 at, Frame frame) {
  const Vec3 there = from_native(frame, at);
  return {number_json(there.x), number_json(there.y), number_json(there.z)};
}

Json path_json(const PlayerPath& path, Frame frame) {
  return list_of(path.waypoints, [&](const Waypoint& point) -> Json {
    return {{"t", number_json(point.t)},
            {"at", position_json(point.at, frame)},
            {"stance", kStanceNames[static_cast<size_t>(point.stance)]}};
  });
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

Json counts_json(std::span<const std::string_view> names, std::span<const int> counts) {
  Json json;
  for (size_t index = 0; index < counts.size(); ++index) json[std::string(names[index])] = counts[index];
  return json;
}

Json preset_json(const Preset& preset) {
  Json json{{"name", preset.name}};
  for (const Parameter& parameter : parameters()) {
    json[std::string(parameter.group())][std::string(parameter.name())] = value_json(parameter.get(preset));
  }
  return json;
}

WrittenJson joined_object(const JsonMembers& members, std::string_view between) {
  // Nearly all keys are our own names, which need no escapes, and the library takes long to start on each.
  const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'; };
  size_t size = 2;
  for (const auto& [key, value] : members) size += key.size() + value.text.size() + 5;
  std::string text = "{";
  text.reserve(size);
  for (const auto& [key, value] : members) {
    if (text.size() > 1) text += between;
    std::ranges::all_of(key, is_plain) ? (text += '"').append(key) += '"' : text += dump(key);
    (text += ':') += value.text;
  }
  return {std::move(text += '}')};
}

WrittenJson joined_list(std::span<const WrittenJson> items) { return joined_parts("[", items, ",", "]"); }

WrittenJson by_line(std::span<const WrittenJson> items) { return joined_parts("[\n", items, ",\n", "\n]"); }

WrittenJson by_line(const Json& list) { return by_line(mapped(list, written)); }

}  // namespace lastseen
