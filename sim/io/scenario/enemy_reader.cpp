#include <fmt/format.h>

#include "core/angles.h"
#include "io/scenario/placement.h"
#include "io/scenario/recording_reader.h"

namespace lastseen {
namespace {

EnemyPreset read_preset(Fields& fields, const Node& enemy, ScenarioReading& reading) {
  const Values& values = reading.values;
  const Node* named = fields.optional("preset");
  const std::vector<EnemyPreset>& earlier = reading.file.presets;
  EnemyPreset preset{.entry = earlier.empty() ? 0 : earlier.back().entry + 1};
  if (const PresetDraft* base =
          reading.loader.preset(values.text(named).value_or("ordinary"), reading.folder(),
                                (named != nullptr ? *named : enemy).place, values.diagnostics())) {
    preset.base = *base;
  }
  if (const Node* set = fields.optional("set")) preset.set = read_settings(*set, values);
  return preset;
}

void read_pan(const Node& node, Post& post, const Values& values) {
  Fields fields(node, "a pan", values);
  const std::optional<double> from_deg = values.number(fields.required("from_deg"), kYawRange);
  const Node* to = fields.required("to_deg");
  const std::optional<double> to_deg = values.number(to, kYawRange);
  const std::optional<double> speed_dps = values.number(fields.required("speed_dps"), kPanSpeedRange);
  const double wait_s = values.number(fields.optional("wait_s"), kSecondsRange).value_or(0);
  if (!from_deg || !to_deg || !speed_dps) return;
  if (*from_deg == *to_deg) values.error(to->place, "to_deg is the same as from_deg, so there is nothing to pan over");
  const bool mirrored = wrap_deg(yaw_to_native(values.frame(), 90) - yaw_to_native(values.frame(), 0)) < 0;
  post.yaw_deg = yaw_to_native(values.frame(), *from_deg);
  post.pan = {mirrored ? *from_deg - *to_deg : *to_deg - *from_deg, *speed_dps, wait_s};
}

/// The way that it faces at its post, and its pan.
void read_facing(Fields& fields, std::optional<Vec3> at, Post& post, const ScenarioReading& reading) {
  const Values& values = reading.values;
  const Node* yaw = fields.optional("yaw_deg");
  const Node* look_at = fields.optional("look_at");
  fields.exclusive(yaw, look_at);
  post.yaw_deg = values.yaw(yaw).value_or(yaw_to_native(values.frame(), 0));
  if (const std::optional<Vec3> point = values.position(look_at); point && at) {
    if (post.camera ? *point == *at : horizontal_distance(*point, *at) == 0)
      values.error(look_at->place, "look_at is where the enemy stands, so it gives no direction");
    post.yaw_deg = yaw_of(*point - *at);
    if (post.camera) post.pitch_deg = pitch_of(*point - *at);
  }
  const Node* pan = fields.optional("pan");
  if (pan == nullptr) return;
  fields.exclusive(pan, fields.optional("patrol"));
  const double typed_deg = post.yaw_deg;
  read_pan(*pan, post, values);
  // A camera's look_at still gives its pitch.
  const Node* overridden = yaw == nullptr && !post.camera ? look_at : yaw;
  if (overridden != nullptr && typed_deg != post.yaw_deg) {
    values.diagnostics().warn(overridden->key_place,
                              fmt::format("{} has no effect, as a pan starts at from_deg", overridden->key));
  }
}

/// On the floor if it can be, and otherwise as typed.
Vec3 place_patrol_point(const Node& node, Vec3 typed, const std::optional<Ground>& post, Placer& placer,
                        const ScenarioReading& reading) {
  Route route;
  const auto route_to = [&](const Ground& goal) {
    return placer.world()->route_for(kWalkingEnemy, *post, goal, route);
  };
  Placer::Reachable reachable;
  if (post) reachable = [&](const Ground& goal) { return route_to(goal) != Answer::No; };
  const std::optional<Vec3> at = placer.on_floor(node, placer.snapped(node, typed, reachable), reachable);
  if (!at || !post) return at.value_or(typed);
  const std::optional<Ground> goal = placer.world()->ground_at(*at);
  const Answer answer = goal ? route_to(*goal) : Answer::No;
  if (answer == Answer::No) {
    placer.refuse(node, *at, "the enemy has no complete route to the patrol point " + reading.describe(*at), reachable);
  } else if (answer == Answer::Unknown) {
    reading.values.diagnostics().warn(
        node.place, fmt::format("the way from the enemy's post to {} {}", reading.describe(*at), kRouteTooLong));
  }
  return *at;
}

/// Where links lead one way, points that can each be reached from the post may still make no round.
void measure_round(EnemySetup& enemy, std::span<const Node> nodes, World& world, const ScenarioReading& reading) {
  const std::vector<PatrolPoint>& patrol = enemy.post.patrol;
  const bool turns_back = enemy.post.patrol_order == PatrolOrder::BackAndForth;
  Route route;
  for (size_t point = 0; point < patrol.size(); ++point) {
    const Vec3 next = patrol[(point + 1) % patrol.size()].at;
    const std::optional<Ground> from = world.ground_at(patrol[point].at);
    const std::optional<Ground> to = world.ground_at(next);
    const Answer answer = from && to ? world.route_for(kWalkingEnemy, *from, *to, route) : Answer::Unknown;
    if (answer == Answer::No) {
      reading.values.error(
          nodes[point].place,
          fmt::format("the enemy has no complete route from the patrol point {} on to {}; a link leads "
                      "only one way unless it has both_ways",
                      reading.describe(patrol[point].at), reading.describe(next)));
      reading.file.misplaced.push_back(patrol[point].at);
    }
    if (answer != Answer::Yes) route = {{}, distance(patrol[point].at, next)};
    const bool is_last = point + 1 == patrol.size();
    const double walks = !turns_back ? 1 : is_last ? 0 : 2;
    enemy.round_pauses_s += patrol[point].wait_s * (turns_back && point > 0 && !is_last ? 2 : 1);
    // At no speed, a link that takes a set time costs no metres.
    enemy.round_m += walks * route.cost_m(0);
    for (const RouteLink& link : route.links) enemy.round_pauses_s += walks * link.time_s.value_or(0);
  }
}

std::vector<PatrolPoint> read_patrol(const Node* node, const std::optional<Ground>& post, Placer& placer,
                                     const ScenarioReading& reading) {
  const Values& values = reading.values;
  std::vector<PatrolPoint> patrol;
  for (const Node& item : values.list(node)) {
    Fields fields(item, "a patrol point", values);
    const Node* at_node = fields.required("at");
    const std::optional<Vec3> at = values.position(at_node);
    patrol.push_back({at ? place_patrol_point(*at_node, *at, post, placer, reading) : Vec3{},
                      values.number(fields.optional("wait_s"), kSecondsRange).value_or(0),
                      values.yaw(fields.optional("yaw_deg"))});
  }
  return patrol;
}

Post read_post(Fields& fields, const std::string& id, const BodySettings& body, const ScenarioReading& reading) {
  Placer placer(reading, body);
  const Node* at_node = fields.required("at");
  const std::optional<Vec3> typed = reading.values.position(at_node);
  const std::optional<Vec3> at = typed ? placer.on_floor(*at_node, placer.snapped(*at_node, *typed)) : std::nullopt;
  World* world = at ? placer.world() : nullptr;
  const std::optional<Ground> ground = world != nullptr ? world->ground_at(*at) : std::nullopt;
  if (world != nullptr && !ground) {
    reading.values.diagnostics().warn(
        at_node->place, fmt::format("{} has no walkable ground at {}, so it can only look from there{}", in_quotes(id),
                                    reading.describe(*at), placer.hint(*at)));
  }
  Post post{at.value_or(typed.value_or(Vec3{}))};
  read_facing(fields, at ? at : typed, post, reading);
  post.patrol = read_patrol(fields.optional("patrol"), ground, placer, reading);
  return post;
}

void read_patrol_options(Fields& fields, Post& post, const Values& values) {
  const Node* order = fields.optional("patrol_order");
  const Node* start = fields.optional("patrol_start");
  post.patrol_order = values.choice_of<PatrolOrder>(order, kPatrolOrderNames).value_or(post.patrol_order);
  post.patrol_start = values.choice_of<PatrolStart>(start, kPatrolStartNames).value_or(post.patrol_start);
  for (const Node* option : {order, start}) {
    if (option != nullptr && post.patrol.empty())
      values.diagnostics().warn(option->key_place, option->key + " has no effect without 'patrol'");
  }
}

Post read_camera(Fields& fields, const ScenarioReading& reading) {
  const Values& values = reading.values;
  const Node* at_node = fields.required("at");
  const std::optional<Vec3> at = values.position(at_node);
  if (at && reading.level() != nullptr && reading.level()->inside_solid(*at)) {
    values.error(at_node->place, fmt::format("{} is inside a wall or another solid", reading.describe(*at)));
    reading.file.misplaced.push_back(*at);
  }
  if (const Node* patrol = fields.optional("patrol")) values.error(patrol->key_place, "a camera cannot patrol");
  Post post{.at = at.value_or(Vec3{}), .camera = true};
  read_facing(fields, at, post, reading);
  return post;
}

}  // namespace

void read_enemy(const Node& node, ScenarioReading& reading) {
  const Values& values = reading.values;
  std::vector<EnemySetup>& enemies = reading.file.scenario.enemies;
  const size_t first = enemies.size();
  Fields fields(node, "an enemy", values);
  const Node* id = fields.optional("id");
  EnemySetup enemy{values.text(id).value_or(fmt::format("enemy{}", first + 1))};
  const EnemyPreset preset = read_preset(fields, node, reading);
  Preset own = preset.base.values;
  for (const Setting& setting : preset.set) setting.parameter->set(own, setting.value);
  enemy.team = reading.team(fields.optional("team"), enemy.team);
  enemy.post.camera = values.flag(fields.optional("camera")).value_or(false);

  if (const Node* recording = fields.optional("recording")) {
    for (const char* key : {"at", "yaw_deg", "look_at", "pan", "patrol", "patrol_order", "patrol_start"})
      fields.exclusive(recording, fields.optional(key));
    add_recorded_enemies(*recording, enemy, id, reading);
  } else {
    reading.name_actor(enemy.id, enemy_actor(static_cast<int>(first)), (id != nullptr ? *id : node).place);
    const size_t errors_before = values.diagnostics().error_count();
    enemy.post = enemy.post.camera ? read_camera(fields, reading) : read_post(fields, enemy.id, own.body, reading);
    read_patrol_options(fields, enemy.post, values);
    const bool patrols = !enemy.post.patrol.empty() && values.diagnostics().error_count() == errors_before;
    if (const std::shared_ptr<World> world = patrols ? reading.world(own.body) : nullptr) {
      const Node& patrol = *fields.optional("patrol");
      measure_round(enemy, values.list(&patrol), *world, reading);
      reading.patrols[first] = {patrol.key_place, own.body};
    }
    enemies.push_back(std::move(enemy));
  }
  reading.file.presets.resize(enemies.size(), preset);
  for (const Node& item : values.list(fields.optional("modifiers"))) {
    Fields modifier(item, "a modifier", values);
    EffectEvent effect = read_modifier(modifier, values);
    for (size_t index = first; index < enemies.size(); ++index) {
      effect.enemy = static_cast<int>(index);
      reading.file.scenario.events.push_back({0, effect});
    }
  }
}

}  // namespace lastseen
