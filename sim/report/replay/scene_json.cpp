#include "report/replay/scene_json.h"

#include <algorithm>
#include <map>

namespace lastseen {
namespace {

Json storey_json(const Storey& storey) {
  Json json{{"floor_m", centimetres_json(storey.height_m)},
            {"top_m", storey.top_m < kInfinity ? number_json(storey.top_m) : Json()},
            {"floors", Json::array()},
            {"floor_heights", Json::array()}};
  for (const WalkablePolygon& polygon : storey.ground) {
    json["floors"].push_back(line_json(polygon.corners));
    json["floor_heights"].push_back(list_of(polygon.corners, [](Vec3 corner) { return centimetres_json(corner.y); }));
  }
  for (const char* name : {"blocks", "solids"}) json[name] = Json::array();
  for (const PlanSolid& solid : storey.solids)
    json[solid.is_tall ? "solids" : "blocks"].push_back(line_json(solid.outline));
  using enum PlanWall::Kind;
  for (const auto& [name, kind] :
       {std::pair{"walls", Tall}, {"cover", Low}, {"glass", SeeThrough}, {"leaves", WalkThrough}}) {
    Json& lines = json[name] = Json::array();
    for (const PlanWall& wall : storey.walls) {
      if (wall.kind == kind) lines.push_back(line_json(std::array{wall.from, wall.to}));
    }
  }
  return json;
}

Json surfaces_json(std::span<const Triangle> surfaces) {
  Json corners = Json::array();
  Json triangles = Json::array();
  std::map<std::array<double, 3>, size_t> numbers;
  for (const Triangle& triangle : surfaces) {
    for (const Vec3& at : triangle.corners) {
      const auto [entry, is_new] = numbers.try_emplace({at.x, at.y, at.z}, numbers.size());
      if (is_new) corners.push_back(point_json(at));
      triangles.push_back(entry->second);
    }
  }
  return {{"corners", std::move(corners)}, {"triangles", std::move(triangles)}};
}

Json box_json(std::string_view name, const Box& box) {
  return {
      {"name", name}, {"min", position_json(box.min, Frame::Native)}, {"max", position_json(box.max, Frame::Native)}};
}

Json pose_json(double t, Vec3 at, Yaw yaw) {
  return {number_json(t), centimetres_json(at.x), centimetres_json(at.y), centimetres_json(at.z),
          exact_json(std::round(yaw.degrees))};
}

}  // namespace

Json centimetres_json(double metres) { return exact_json(round_to_parts(metres, 100)); }

Json point_json(Vec3 at) { return {centimetres_json(at.x), centimetres_json(at.y), centimetres_json(at.z)}; }

Json line_json(std::span<const Vec3> points) {
  Json json = Json::array();
  for (const Vec3& point : points) {
    json.push_back(centimetres_json(point.x));
    json.push_back(centimetres_json(point.z));
  }
  return json;
}

Json axes_json(Frame frame) {
  return {position_json({1, 0, 0}, frame), position_json({0, 1, 0}, frame), position_json({0, 0, 1}, frame)};
}

Json plan_json(const ReplayPlan& plan, const Geometry& geometry) {
  Json json{{"clearance_m", number_json(plan.clearance_m)},
            {"storeys", list_of(plan.storeys, storey_json)},
            {"sight_cuts", Json::array()},
            {"surfaces", surfaces_json(plan.surfaces)},
            {"doors", Json::array()},
            {"movers", Json::array()},
            {"volumes", Json::array()},
            {"areas", Json::array()},
            {"links", Json::array()}};
  for (const SightCut& cut : plan.sight_cuts) {
    json["sight_cuts"].push_back({{"height_m", centimetres_json(cut.height_m)}, {"segments", line_json(cut.ends)}});
  }
  for (const Door& door : geometry.doors) json["doors"].emplace_back(box_json(door.id, door.box))["open"] = door.open;
  for (const Mover& mover : geometry.movers) {
    const auto key_json = [](const Mover::Keyframe& key) -> Json {
      return {{"t", exact_json(key.t)}, {"offset", position_json(key.offset, Frame::Native)}};
    };
    json["movers"]
        .emplace_back(box_json(mover.id, mover.box))
        .update({{"when", Volume::kWhenNames.at(static_cast<size_t>(mover.when))},
                 {"path", list_of(mover.path, key_json)}});
  }
  for (const Volume& volume : geometry.volumes) json["volumes"].push_back(box_json(volume.name, volume.box));
  for (const Area& area : geometry.areas) {
    json["areas"]
        .emplace_back(box_json(area.name, area.box))
        .update({{"visibility", number_json(area.visibility)}, {"noise", number_json(area.noise)}});
  }
  for (const Link& link : geometry.links) {
    json["links"].push_back({{"from", position_json(link.from, Frame::Native)},
                             {"to", position_json(link.to, Frame::Native)},
                             {"both_ways", link.both_ways},
                             {"for", Link::kUsersNames.at(static_cast<size_t>(link.users))}});
  }
  return json;
}

Json actors_json(const TracedRun& run, Json& presets) {
  const Scenario& scenario = run.scenario();
  Json actors = Json::array();
  for (int enemy = 0; enemy < std::ssize(scenario.enemies); ++enemy) {
    const Json preset = preset_json(run.preset(enemy));
    const auto index = std::find(presets.begin(), presets.end(), preset) - presets.begin();
    if (index == std::ssize(presets)) presets.push_back(preset);
    actors.push_back({{"id", run.enemy_id(enemy)},
                      {"preset", index},
                      {"camera", run.post(enemy).camera},
                      {"recorded", run.post(enemy).recorded != nullptr},
                      {"mount_m", centimetres_json(mount_height_m(run, enemy))},
                      {"poses", Json::array()}});
  }
  for (const PlayerSetup& player : scenario.players) {
    Json& actor = actors.emplace_back(Json{{"id", player.id}, {"preset", nullptr}, {"poses", Json::array()}});
    for (const Goal& goal : player.goals.all) actor["goals"].push_back(position_json(goal.at, Frame::Native));
  }
  for (const TraceEvent& event : run.result.events) {
    const auto index = static_cast<size_t>(event.actor.index);
    if (const auto* enemy = event.as<event::EnemyPose>()) {
      Json& pose = actors[index]["poses"].emplace_back(pose_json(run.seconds(event.tick), enemy->at, enemy->yaw));
      if (enemy->pitch_deg != 0) pose.push_back(exact_json(round_to_parts(enemy->pitch_deg, 10)));
    } else if (const auto* player = event.as<event::PlayerPose>()) {
      Json& poses = actors[scenario.enemies.size() + index]["poses"];
      poses.emplace_back(pose_json(run.seconds(event.tick), player->at, player->yaw)).push_back(player->stance);
    }
  }
  return actors;
}

}  // namespace lastseen
