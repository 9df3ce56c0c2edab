#include <fmt/format.h>

#include "core/angles.h"
#include "io/scenario_reading.h"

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

  const Node* at_node = fields.required("at");
  const std::optional<Vec3> at = reading.floor_position(at_node);
  enemy.post = {at.value_or(Vec3{}), read_yaw(fields, at, reading)};
  const std::shared_ptr<World> world = at ? reading.world(own.body) : nullptr;
  const std::optional<Ground> ground = world ? world->ground_at(*at) : std::nullopt;
  if (world && !ground) {
    values.diagnostics().warn(at_node->place,
                              fmt::format("{} has no walkable ground at {}, so it can only look from there",
                                          in_quotes(enemy.id), reading.describe(*at)));
  }
  enemy.post.patrol = read_patrol(fields.optional("patrol"), world.get(), ground, reading);
  enemies.push_back(std::move(enemy));
}

}  // namespace lastseen
