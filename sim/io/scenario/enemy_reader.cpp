#include <fmt/format.h>

#include "core/angles.h"
#include "io/files/input_file.h"
#include "io/scenario/placement.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

EnemyPreset preset_of(const Key<EnemySpec>& enemy, ScenarioReading& reading) {
  const std::vector<EnemyPreset>& earlier = reading.file.presets;
  const std::string name = enemy->preset.value_or("ordinary");
  const SourceLocation& place = enemy->preset.place_or(enemy);
  const PresetDraft* base = reading.loader.preset(name, reading.folder(), place, reading.values.diagnostics());
  return {base != nullptr ? *base : PresetDraft(), read_settings(*enemy->set, reading.values),
          earlier.empty() ? 0 : earlier.back().entry + 1,
          is_shipped_preset(name) ? name : resolve_path(reading.folder(), name).generic_string()};
}

void add_pan(const PanSpec& pan, Post& post, const Values& values) {
  if (!pan.from_deg || !pan.to_deg || !pan.speed_dps) return;
  const double sweep_deg = *pan.to_deg - *pan.from_deg;
  if (sweep_deg == 0)
    values.error(pan.to_deg.node().place, "to_deg is the same as from_deg, so there is nothing to pan over");
  const bool mirrored = wrap_deg(yaw_to_native(values.frame(), 90) - yaw_to_native(values.frame(), 0)) < 0;
  post.yaw_deg = yaw_to_native(values.frame(), *pan.from_deg);
  post.pan = {mirrored ? -sweep_deg : sweep_deg, *pan.speed_dps, *pan.wait_s, *pan.easing,
              pan.turns_back.value_or(true)};
}

/// The way that it faces at its post, and its pan.
void add_facing(const EnemySpec& spec, std::optional<Vec3> at, Post& post, const ScenarioReading& reading) {
  const Values& values = reading.values;
  post.yaw_deg = yaw_to_native(values.frame(), *spec.yaw_deg);
  if (const std::optional<Vec3> point = reading.position(spec.look_at); point && at) {
    if (post.camera ? *point == *at : horizontal_distance(*point, *at) == 0)
      values.error(spec.look_at.node().place, "look_at is where the enemy stands, so it gives no direction");
    post.yaw_deg = yaw_of(*point - *at);
    if (post.camera) post.pitch_deg = pitch_of(*point - *at);
  }
  if (spec.pitch_deg && post.camera) post.pitch_deg = *spec.pitch_deg;
  if (spec.pitch_deg && !post.camera)
    values.error(spec.pitch_deg.node().key_place, "pitch_deg is for a camera; a guard's is perception.pitch_deg");
  const double typed_deg = post.yaw_deg;
  add_pan(*spec.pan, post, values);
  // A camera's look_at still gives its pitch.
  const Node& overridden = spec.yaw_deg.given() || post.camera ? spec.yaw_deg.node() : spec.look_at.node();
  if (!overridden.key.empty() && typed_deg != post.yaw_deg)
    values.diagnostics().warn(overridden.key_place, overridden.key + " has no effect, as a pan starts at from_deg");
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
    reading.values.diagnostics().warn(node.place, "the way from the enemy's post to {} {}", reading.describe(*at),
                                      kRouteTooLong);
  }
  return *at;
}

/// Where links lead one way, points that can each be reached from the post may still make no round.
void measure_round(EnemySetup& enemy, const List<PatrolPointSpec>& specs, World& world,
                   const ScenarioReading& reading) {
  const std::vector<PatrolPoint>& patrol = enemy.post.patrol;
  const bool turns_back = enemy.post.patrol_order == PatrolOrder::BackAndForth;
  Route route;
  for (size_t point = 0; point < patrol.size(); ++point) {
    const PatrolPoint& after = patrol[point + 1 < patrol.size() ? point + 1 : enemy.post.round_start()];
    const Vec3 next = after.at;
    const std::optional<Ground> from = world.ground_at(patrol[point].at);
    const std::optional<Ground> to = world.ground_at(next);
    const Answer answer = from && to ? world.route_for(kWalkingEnemy, *from, *to, route) : Answer::Unknown;
    if (answer == Answer::No) {
      reading.values.error((*specs)[point].node().place,
                           "the enemy has no complete route from the patrol point {} on to {}; a link leads "
                           "only one way unless it has both_ways",
                           reading.describe(patrol[point].at), reading.describe(next));
      reading.file.misplaced.push_back(patrol[point].at);
    }
    if (answer != Answer::Yes) route = {{}, distance(patrol[point].at, next)};
    const std::vector<Door>& doors = world.level().geometry().doors;
    double opening_s = 0;
    for (size_t door = 0; door < doors.size(); ++door) {
      const auto enters = [&](Vec3 start, Vec3 end) {
        return share_before_entering(doors[door], start, end).has_value();
      };
      if (!doors[door].opens_for_enemies() || std::ranges::adjacent_find(route.corners, enters) == route.corners.end())
        continue;
      add_once(enemy.doors_on_round, door);
      opening_s += doors[door].closes_after_s ? doors[door].open_s : 0;
    }
    if (patrol[point].once) continue;
    const bool is_last = point + 1 == patrol.size();
    const double walks = !turns_back ? 1 : is_last ? 0 : 2;
    enemy.round_pauses_s += patrol[point].wait_s * (turns_back && point > 0 && !is_last ? 2 : 1);
    enemy.round_pauses_s += walks * opening_s;
    // At no speed, a link that takes a set time costs no metres.
    const std::optional<double>& own_mps = after.speed_mps;
    enemy.round_m += own_mps ? 0 : walks * route.cost_m(0);
    enemy.round_pauses_s += own_mps ? walks * route.cost_m(0) / *own_mps : 0;
    for (const RouteLink& link : route.links) enemy.round_pauses_s += walks * link.time_s.value_or(0);
  }
}

Post post_of_guard(const EnemySpec& spec, const std::string& id, const BodySettings& body,
                   const ScenarioReading& reading) {
  Placer placer(reading, body);
  const std::optional<Vec3> typed = reading.position(spec.at);
  const std::optional<Vec3> at = placer.place(spec.at);
  World* world = at ? placer.world() : nullptr;
  const std::optional<Ground> ground = world != nullptr ? world->ground_at(*at) : std::nullopt;
  if (world != nullptr && !ground) {
    reading.values.diagnostics().warn(spec.at.node().place,
                                      "{} has no walkable ground at {}, so it can only look from there{}",
                                      in_quotes(id), reading.describe(*at), placer.hint(*at));
  }
  Post post{at.value_or(typed.value_or(Vec3{}))};
  add_facing(spec, at ? at : typed, post, reading);
  for (const Key<PatrolPointSpec>& point : *spec.patrol) {
    PatrolPoint& added = post.patrol.emplace_back(PatrolPoint{.wait_s = *point->wait_s,
                                                              .speed_mps = point->speed_mps.optional(),
                                                              .turn_dps = point->turn_dps.optional(),
                                                              .once = *point->once});
    const bool follows_the_round = post.patrol.size() > 1 && !post.patrol.end()[-2].once;
    if (added.once && (follows_the_round || &point == &spec.patrol->back() || *spec.patrol_order != PatrolOrder::Loop))
      reading.values.error(point->once.node().key_place,
                           "once is only for the first points of a loop, and some must come after them");
    if (!point->yaw_deg.given()) warn_of_idle({&point->turn_dps}, "yaw_deg", reading.values);
    if (const auto there = reading.position(point->at))
      added.at = place_patrol_point(point->at.node(), *there, ground, placer, reading);
    if (point->yaw_deg) added.yaw_deg = yaw_to_native(reading.file.frame, *point->yaw_deg);
  }
  return post;
}

Post post_of_camera(const EnemySpec& spec, const ScenarioReading& reading) {
  const Values& values = reading.values;
  const std::optional<Vec3> at = reading.position(spec.at);
  if (at && reading.level() != nullptr && Placer(reading, {}).is_in_a_solid(*at)) {
    values.error(spec.at.node().place, "{} is inside a wall or another solid", reading.describe(*at));
    reading.file.misplaced.push_back(*at);
  }
  if (spec.patrol.given()) values.error(spec.patrol.node().key_place, "a camera cannot patrol");
  Post post{.at = at.value_or(Vec3{}), .camera = true};
  add_facing(spec, at, post, reading);
  return post;
}

void add_posted_enemy(const Key<EnemySpec>& spec, EnemySetup enemy, const BodySettings& body,
                      ScenarioReading& reading) {
  const Values& values = reading.values;
  std::vector<EnemySetup>& enemies = reading.file.scenario.enemies;
  reading.name_actor(enemy.id, enemy_actor(static_cast<int>(enemies.size())), spec->id.place_or(spec));
  const size_t errors_before = values.diagnostics().error_count();
  if (spec && !spec->at.given()) values.error(spec.node().place, "an enemy needs 'at'");
  Post& post = enemy.post;
  post = post.camera ? post_of_camera(*spec, reading) : post_of_guard(*spec, enemy.id, body, reading);
  spec->patrol_order.copy_to(post.patrol_order);
  spec->patrol_start.copy_to(post.patrol_start);
  if (post.patrol.empty()) warn_of_idle({&spec->patrol_order, &spec->patrol_start}, "patrol", values);
  if (!post.patrol.empty() && post.patrol_start.point >= post.patrol.size()) {
    values.error(spec->patrol_start.node().place,
                 "patrol_start counts from 0, and the patrol has {}, so the last is {}",
                 counted(post.patrol.size(), "point"), post.patrol.size() - 1);
  }
  post.start_wait_s = *spec->start_wait_s;
  post.phase_s = *spec->phase_s;
  if (post.patrol.empty() && !post.pan) warn_of_idle({&spec->start_wait_s, &spec->phase_s}, "patrol' or 'pan", values);
  const bool patrols = !post.patrol.empty() && !spec.faulty() && values.diagnostics().error_count() == errors_before;
  if (const std::shared_ptr<World> world = patrols ? reading.world(body) : nullptr) {
    measure_round(enemy, spec->patrol, *world, reading);
    reading.patrols[enemies.size()] = {spec->patrol.node().key_place, body};
  }
  enemies.push_back(std::move(enemy));
}

}  // namespace

void add_enemy(const Key<EnemySpec>& spec, ScenarioReading& reading) {
  const std::vector<EnemySetup>& enemies = reading.file.scenario.enemies;
  const size_t first = enemies.size();
  EnemySetup enemy{spec->id.value_or(fmt::format("enemy{}", first + 1)), {.camera = *spec->camera}};
  enemy.team = reading.team(spec->team, enemy.team);
  const EnemyPreset preset = preset_of(spec, reading);
  Preset own = preset.base.values;
  for (const Setting& setting : preset.set) setting.parameter->set(own, setting.value);
  if (spec->recording.given()) {
    add_recorded_enemies(*spec, enemy, reading);
  } else {
    add_posted_enemy(spec, std::move(enemy), own.body, reading);
  }
  reading.file.presets.resize(enemies.size(), preset);
  for (const Key<ActionKeys>& modifier : *spec->modifiers) {
    EffectEvent effect = modifier_of(*modifier);
    for (size_t index = first; index < enemies.size(); ++index) {
      effect.enemy = static_cast<int>(index);
      reading.file.scenario.events.push_back({0, effect});
    }
  }
}

}  // namespace lastseen
