#include "report/replay/replay.h"

#include <map>

#include "core/rounding.h"
#include "report/replay/replay_plan.h"
#include "study/explain/explain_json.h"

namespace lastseen {
namespace {

Json centimetres_json(double metres) { return exact_json(round_to_parts(metres, 100)); }

/// x, z, x, z, ...
Json line_json(std::span<const Vec3> points) {
  Json json = Json::array();
  for (const Vec3& point : points) {
    json.push_back(centimetres_json(point.x));
    json.push_back(centimetres_json(point.z));
  }
  return json;
}

Json storey_json(const Storey& storey) {
  Json json{{"floor_m", centimetres_json(storey.height_m)},
            {"top_m", storey.top_m < kInfinity ? number_json(storey.top_m) : Json()},
            {"floors", Json::array()},
            {"floor_heights", Json::array()}};
  for (const WalkablePolygon& polygon : storey.ground) {
    json["floors"].push_back(line_json(polygon.corners));
    Json& heights = json["floor_heights"].emplace_back(Json::array());
    for (const Vec3& corner : polygon.corners) heights.push_back(centimetres_json(corner.y));
  }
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
      if (is_new) corners.push_back({centimetres_json(at.x), centimetres_json(at.y), centimetres_json(at.z)});
      triangles.push_back(entry->second);
    }
  }
  return {{"corners", std::move(corners)}, {"triangles", std::move(triangles)}};
}

Json box_json(std::string_view name, const Box& box) {
  return {
      {"name", name}, {"min", position_json(box.min, Frame::Native)}, {"max", position_json(box.max, Frame::Native)}};
}

Json plan_json(const ReplayPlan& plan, const Geometry& geometry) {
  Json json{{"clearance_m", number_json(plan.clearance_m)},
            {"storeys", Json::array()},
            {"sight_cuts", Json::array()},
            {"surfaces", surfaces_json(plan.surfaces)},
            {"doors", Json::array()},
            {"volumes", Json::array()},
            {"areas", Json::array()},
            {"links", Json::array()}};
  for (const Storey& storey : plan.storeys) json["storeys"].push_back(storey_json(storey));
  for (const SightCut& cut : plan.sight_cuts) {
    json["sight_cuts"].push_back({{"height_m", centimetres_json(cut.height_m)}, {"segments", line_json(cut.ends)}});
  }
  for (const Door& door : geometry.doors) json["doors"].emplace_back(box_json(door.id, door.box))["open"] = door.open;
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

/// The trace has a walk's goal and length, but not its corners. Null if the route found now is another.
Json route_json(const TracedRun& run, const TraceEvent& event, Vec3 goal, double length_m, double speed_mps) {
  World& world = run.world(event.actor.index, event.tick);
  const Vec3 feet = run.enemy_pose(event.actor.index, event.tick).at;
  const std::optional<Ground> from = world.ground_at(feet);
  const std::optional<Ground> to = world.ground_at(goal);
  Route route;
  if (!from || !to || world.route_for({false, speed_mps}, *from, *to, route) != Answer::Yes) return nullptr;
  route.start_from(feet);
  return std::abs(route.length_m - length_m) < 0.5 ? line_json(route.corners) : Json();
}

Json pose_json(double t, Vec3 at, Yaw yaw) {
  return {number_json(t), centimetres_json(at.x), centimetres_json(at.y), centimetres_json(at.z),
          exact_json(std::round(yaw.degrees))};
}

Json actors_json(const TracedRun& run, Json& presets) {
  const Scenario& scenario = run.scenario();
  Json actors = Json::array();
  for (int enemy = 0; enemy < std::ssize(scenario.enemies); ++enemy) {
    const Json preset = preset_json(run.preset(enemy));
    const auto index = std::find(presets.begin(), presets.end(), preset) - presets.begin();
    if (index == std::ssize(presets)) presets.push_back(preset);
    actors.push_back({{"id", scenario.id_of(enemy_actor(enemy))},
                      {"preset", index},
                      {"camera", run.post(enemy).camera},
                      {"mount_m", centimetres_json(mount_height_m(run, enemy))},
                      {"poses", Json::array()}});
  }
  for (const PlayerSetup& player : scenario.players) {
    actors.push_back({{"id", player.id}, {"preset", nullptr}, {"poses", Json::array()}});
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

Json played_json(const ExplainedRun& explained, const ScenarioFile& native) {
  const TracedRun& run = *explained.run;
  Json events = Json::array();
  for (const TraceEvent& event : run.result.events) {
    if (event.is<event::EnemyPose>() || event.is<event::PlayerPose>()) continue;
    Json& json = events.emplace_back(event_json(native, event));
    if (const auto* walk = event.as<event::Walk>())
      json["route"] = route_json(run, event, walk->to, walk->route_m, walk->speed_mps);
    if (const auto* view = event.as<event::Viewpoint>()) {
      const std::vector<SearchRecord>& searches = run.encounter(event.actor.index, view->target.index)->searches;
      const Pace pace = std::ranges::lower_bound(searches, event.tick, {}, &SearchRecord::end)->capture.pace();
      json["route"] =
          route_json(run, event, view->at, view->route_m, run.preset(event.actor.index).body.speed_at(pace));
    }
    // The page has no use for these lists, which would be most of it.
    if (event.is<event::Blackboard>()) json.erase("known");
  }
  Json presets = Json::array();
  Json json = explained_json(explained, native);
  json["actors"] = actors_json(run, presets);
  json["presets"] = std::move(presets);
  json["events"] = std::move(events);
  return json;
}

}  // namespace

WrittenJson written_replay(std::span<const ExplainedRun> runs, std::string_view note) {
  const ScenarioFile& file = *runs.front().run->spec.file;
  // The page draws in native coordinates, and turns them into the scenario's only to show them.
  ScenarioFile native = file;
  native.frame = Frame::Native;
  Json axes = Json::array();
  for (const Vec3 axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}) axes.push_back(position_json(axis, file.frame));
  Json played = Json::array();
  for (const ExplainedRun& each : runs) played.push_back(played_json(each, native));
  return written({{"scenario", file.id},
                  {"description", file.description},
                  {"note", note},
                  {"duration_s", number_json(file.scenario.duration_s)},
                  {"tick_hz", file.scenario.clock.tick_hz},
                  {"axes", std::move(axes)},
                  {"plan", plan_json(make_replay_plan(runs), file.scenario.level->geometry())},
                  {"runs", std::move(played)}});
}

}  // namespace lastseen
