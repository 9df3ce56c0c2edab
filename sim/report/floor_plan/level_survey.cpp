#include "report/floor_plan/level_survey.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/rounding.h"
#include "io/json/json.h"
#include "io/level/markers.h"
#include "io/text/table.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

bool is_see_through(const LevelObject& object) { return object.see_through || object.see_through_alerted; }

std::ptrdiff_t count_objects(const Geometry& geometry, const auto& counts) {
  return std::ranges::count_if(geometry.objects, counts);
}

std::string objects_text(const Geometry& geometry) {
  std::string text =
      fmt::format("{}, {} of them see-through", geometry.objects.size(), count_objects(geometry, is_see_through));
  if (const auto hidden = count_objects(geometry, &LevelObject::hidden); hidden > 0)
    text += fmt::format(" ({} because the file hides {})", hidden, hidden == 1 ? "it" : "them");
  if (const auto leaves = count_objects(geometry, &LevelObject::walk_through); leaves > 0)
    text += fmt::format(", {} walk-through", leaves);
  return text;
}

std::string markers_text(std::span<const MeshNode> nodes, Frame frame) {
  constexpr size_t kMostOfARole = 30;
  const std::vector<Marker> markers = find_markers(nodes);
  if (markers.empty()) return "";
  TextTable table({"marker", "role", "at", "yaw_deg", "pitch_deg"});
  std::map<MarkerRole, size_t> counts;
  size_t left_out = 0;
  for (const auto& [node, role] : markers) {
    if (++counts[role] > kMostOfARole) {
      ++left_out;
      continue;
    }
    const Facing facing = facing_of_node(nodes[node], frame);
    table.add({path_of_node(nodes, node), std::string(kMarkerRoleNames[static_cast<size_t>(role)]),
               position_text(nodes[node].at, frame),
               format_number(round_to_parts(yaw_from_native(frame, facing.yaw_deg), 10)),
               format_number(round_to_parts(facing.pitch_deg, 10))});
  }
  return '\n' + table.text() + (left_out > 0 ? fmt::format("and {} more, which --json lists\n", left_out) : "");
}

}  // namespace

GroundSurvey::GroundSurvey(const World& world, const FloorPlan& plan)
    : area_m2(world.navmesh().area_m2()), island_areas_m2(mapped(islands_of(world.polygons()), &Island::area_m2)) {
  for (const Storey& storey : plan.storeys) {
    if (!storey.ground.empty()) storey_heights_m.push_back(storey.height_m);
  }
  std::ranges::sort(island_areas_m2, std::greater());
}

std::string survey_text(const Level& level, const std::optional<GroundSurvey>& ground, Frame frame) {
  const Geometry& geometry = level.geometry();
  const auto brief = [](double value) { return round_to_parts(value, 100); };
  const auto point = [&](Vec3 at) { return fmt::format("[{}, {}, {}]", brief(at.x), brief(at.y), brief(at.z)); };
  const Box bounds = box_from_native(frame, level.bounds());
  const Vec3 size = level.bounds().size();
  TextTable table({"triangles", std::to_string(geometry.triangles.size())});
  table.add({"objects", objects_text(geometry)});
  if (const Frame exporter = exporter_of(geometry.nodes); exporter != Frame::Native)
    table.add({"exporter", editor_name(exporter)});
  if (!geometry.doors.empty()) table.add({"doors", std::to_string(geometry.doors.size())});
  if (!geometry.movers.empty()) table.add({"movers", std::to_string(geometry.movers.size())});
  if (!geometry.volumes.empty()) table.add({"volumes", std::to_string(geometry.volumes.size())});
  if (!geometry.areas.empty()) table.add({"areas", std::to_string(geometry.areas.size())});
  if (!geometry.links.empty()) table.add({"links", std::to_string(geometry.links.size())});
  table.add({"size", fmt::format("{} m by {} m, {} m high", brief(size.x), brief(size.z), brief(size.y))});
  table.add({"bounds", fmt::format("{} to {} in the {} frame", point(bounds.min), point(bounds.max), name_of(frame))});
  table.add({"walkable", ground ? fmt::format("{:.1f} m²", ground->area_m2) : "not baked"});
  if (ground && !ground->island_areas_m2.empty()) {
    table.add({"islands", fmt::format("{}, the largest {:.1f} m²", ground->island_areas_m2.size(),
                                      ground->island_areas_m2.front())});
    // Rounded as on the plan.
    std::vector<double> heights_m = ground->storey_heights_m;
    for (double& height_m : heights_m) height_m = round_to_parts(height_m, 10);
    table.add({"storeys", fmt::format("{}, mostly at {:.1f} m", heights_m.size(), fmt::join(heights_m, " m, "))});
  }
  return table.text() + markers_text(geometry.nodes, frame);
}

std::string survey_json_text(const Level& level, const std::optional<GroundSurvey>& ground, Frame frame,
                             const std::vector<std::string>& warnings) {
  const Geometry& geometry = level.geometry();
  const Box bounds = box_from_native(frame, level.bounds());
  const auto figure = [](double value) { return number_json(value); };
  Json json;
  json["format"] = kFormatVersion;
  json["frame"] = name_of(frame);
  const Frame exporter = exporter_of(geometry.nodes);
  json["exporter"] = exporter != Frame::Native ? Json(name_of(exporter)) : Json();
  json["triangles"] = geometry.triangles.size();
  json["objects"] = geometry.objects.size();
  json["see_through_objects"] = count_objects(geometry, is_see_through);
  json["hidden_objects"] = count_objects(geometry, &LevelObject::hidden);
  json["walk_through_objects"] = count_objects(geometry, &LevelObject::walk_through);
  json["doors"] = geometry.doors.size();
  json["movers"] = geometry.movers.size();
  json["volumes"] = geometry.volumes.size();
  json["areas"] = geometry.areas.size();
  json["links"] = geometry.links.size();
  json["bounds"]["min"] = position_json(bounds.min, Frame::Native);
  json["bounds"]["max"] = position_json(bounds.max, Frame::Native);
  json["size_m"] = position_json(bounds.size() * length(to_native(frame, {1, 0, 0})), Frame::Native);
  json["walkable_area_m2"] = ground ? number_json(ground->area_m2) : Json();
  json["islands"] = ground ? Json(ground->island_areas_m2.size()) : Json();
  json["island_areas_m2"] = ground ? list_of(ground->island_areas_m2, figure) : Json();
  json["storey_heights_m"] = ground ? list_of(ground->storey_heights_m, figure) : Json();
  json["markers"] = Json::array();
  for (const Marker& marker : find_markers(geometry.nodes)) {
    const MeshNode& node = geometry.nodes[marker.node];
    const Facing facing = facing_of_node(node, frame);
    json["markers"].push_back({{"name", node.name},
                               {"path", path_of_node(geometry.nodes, marker.node)},
                               {"role", kMarkerRoleNames[static_cast<size_t>(marker.role)]},
                               {"at", position_json(node.at, frame)},
                               {"yaw_deg", number_json(yaw_from_native(frame, facing.yaw_deg))},
                               {"pitch_deg", number_json(facing.pitch_deg)}});
  }
  json["warnings"] = warnings;
  return dump(json, 2) + '\n';
}

}  // namespace lastseen
