#include <fmt/format.h>

#include "core/angles.h"
#include "io/scenario/reading.h"

namespace lastseen {
namespace {

EnemyPreset read_preset(Fields& fields, const Node& enemy, ScenarioReading& reading) {
  const Values& values = reading.values;
  const Node* named = fields.optional("preset");
  EnemyPreset preset;
  if (const PresetDraft* base =
          reading.loader.preset(values.text(named).value_or("ordinary"), reading.folder(),
                                (named != nullptr ? *named : enemy).place, values.diagnostics())) {
    preset.base = *base;
  }
  if (const Node* set = fields.optional("set")) preset.set = read_settings(*set, values);
  return preset;
}

double read_yaw(Fields& fields, std::optional<Vec3> at, const ScenarioReading& reading) {
  const Values& values = reading.values;
  const Node* yaw = fields.optional("yaw_deg");
  const Node* look_at = fields.optional("look_at");
  fields.exclusive(yaw, look_at);
  const double yaw_deg = values.yaw(yaw).value_or(yaw_to_native(values.frame(), 0));
  const std::optional<Vec3> point = values.position(look_at);
  if (!point || !at) return yaw_deg;
  if (horizontal_distance(*point, *at) == 0)
    values.error(look_at->place, "look_at is where the enemy stands, so it gives no direction");
  return yaw_of(*point - *at);
}

std::vector<PatrolPoint> read_patrol(const Node* node, World* world, const std::optional<Ground>& post,
                                     const ScenarioReading& reading) {
  const Values& values = reading.values;
  std::vector<PatrolPoint> patrol;
  Route route;
  for (const Node& item : values.list(node)) {
    Fields fields(item, "a patrol point", values);
    const Node* at_node = fields.required("at");
    const std::optional<Vec3> at = reading.floor_position(at_node);
    patrol.push_back({at.value_or(Vec3{}), values.number(fields.optional("wait_s"), kSecondsRange).value_or(0),
                      values.yaw(fields.optional("yaw_deg"))});
    if (!at || !post) continue;
    const std::optional<Ground> goal = world->ground_at(*at);
    if (!goal || world->route(*post, *goal, route) == Answer::No) {
      values.error(at_node->place,
                   fmt::format("the enemy has no complete route to the patrol point {}", reading.describe(*at)));
    }
  }
  return patrol;
}

Post read_post(Fields& fields, const std::string& id, const BodySettings& body, const ScenarioReading& reading) {
  const Node* at_node = fields.required("at");
  const std::optional<Vec3> at = reading.floor_position(at_node);
  const std::shared_ptr<World> world = at ? reading.world(body) : nullptr;
  const std::optional<Ground> ground = world ? world->ground_at(*at) : std::nullopt;
  if (world && !ground) {
    reading.values.diagnostics().warn(
        at_node->place, fmt::format("{} has no walkable ground at {}, so it can only look from there", in_quotes(id),
                                    reading.describe(*at)));
  }
  return {at.value_or(Vec3{}), read_yaw(fields, at, reading),
          read_patrol(fields.optional("patrol"), world.get(), ground, reading)};
}

Post read_camera(Fields& fields, const ScenarioReading& reading) {
  const Values& values = reading.values;
  const Node* at_node = fields.required("at");
  const std::optional<Vec3> at = values.position(at_node);
  if (at && reading.level() != nullptr && reading.level()->inside_solid(*at)) {
    values.error(at_node->place, fmt::format("{} is inside a wall or another solid", reading.describe(*at)));
  }
  if (const Node* patrol = fields.optional("patrol")) values.error(patrol->key_place, "a camera cannot patrol");
  return {at.value_or(Vec3{}), read_yaw(fields, at, reading), {}, true};
}

}  // namespace

void read_enemy(const Node& node, ScenarioReading& reading) {
  const Values& values = reading.values;
  std::vector<EnemySetup>& enemies = reading.file.scenario.enemies;
  Fields fields(node, "an enemy", values);
  const Node* id = fields.optional("id");
  EnemySetup enemy{values.text(id).value_or(fmt::format("enemy{}", enemies.size() + 1))};
  reading.name_actor(enemy.id, enemy_actor(static_cast<int>(enemies.size())), (id != nullptr ? *id : node).place);

  const EnemyPreset& preset = reading.file.presets.emplace_back(read_preset(fields, node, reading));
  Preset own = preset.base.values;
  for (const Setting& setting : preset.set) setting.parameter->set(own, setting.value);

  const bool camera = values.flag(fields.optional("camera")).value_or(false);
  enemy.post = camera ? read_camera(fields, reading) : read_post(fields, enemy.id, own.body, reading);
  enemy.team = reading.team(fields.optional("team"), enemy.team);
  for (const Node& item : values.list(fields.optional("modifiers"))) {
    Fields modifier(item, "a modifier", values);
    EffectEvent effect = read_modifier(modifier, values);
    effect.enemy = static_cast<int>(enemies.size());
    reading.file.scenario.events.push_back({0, effect});
  }
  enemies.push_back(std::move(enemy));
}

}  // namespace lastseen
