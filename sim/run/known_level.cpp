#include "run/known_level.h"

#include "core/sight_check.h"
#include "run/run_state.h"

namespace lastseen {

KnownLevel::KnownLevel(RunState& run, int enemy, std::shared_ptr<World> planning, World& real)
    : run_(run),
      enemy_(enemy),
      planning_(std::move(planning)),
      real_(real),
      geometry_(real.level().geometry()),
      shape_(run.presets[static_cast<size_t>(enemy)].perception,
             run.scenario.enemies[static_cast<size_t>(enemy)].post.pitch_deg.value_or(0)) {
  for (const size_t door : run.level.doors().shut) list_for(door).push_back(door);
  take_cost();
}

std::optional<Hit> KnownLevel::hit_on_own_door(Vec3 from, Vec3 to, Blocks blocks) const {
  if (blocks == Blocks::Walking || own_shut_.empty()) return std::nullopt;
  return first_door_hit(geometry_.doors, own_shut_, from, to);
}

std::optional<Hit> KnownLevel::first_hit(Vec3 from, Vec3 to, Blocks blocks) {
  const std::optional<Hit> wall = world().first_hit(from, to, blocks);
  const std::optional<Hit> door = hit_on_own_door(from, wall ? wall->at : to, blocks);
  return door ? door : wall;
}

bool KnownLevel::in_view(Vec3 from, Vec3 to, Blocks blocks, Tick taken) {
  const double movers_s = run_.level.movers_s() - run_.scenario.clock.seconds(run_.now() - taken);
  return clear(from, to, blocks) && !real_.doors().first_hit(from, to) &&
         blocking_mover(geometry_.movers, movers_s, from, to, blocks) == nullptr;
}

void KnownLevel::learn_door(size_t door) {
  if (!set_member(list_for(door), door, run_.level.is_shut(door))) return;
  ++knowledge_version_;
  if (!geometry_.doors[door].opens_for_enemies()) ++geometry_version_;
}

bool KnownLevel::knows_door(size_t door) {
  return std::ranges::binary_search(list_for(door), door) == run_.level.is_shut(door);
}

void KnownLevel::notice_door(size_t door) {
  learn_door(door);
  run_.note(enemy_actor(enemy_), event::Noticed{geometry_.doors[door].id});
  run_.enemies.wake(enemy_);
}

bool KnownLevel::sees(const Box& box, const Sensor& sensor) {
  const Vec3 nearest = box.nearest_to(sensor.eye);
  if (nearest == sensor.eye) return sensor.factors.sight > 0;
  if (distance(nearest, sensor.eye) > shape_.reach_m(sensor.factors.sight)) return false;
  const Vec3 quarter = horizontal(box.size()) / 4;
  const Vec3 across{quarter.x, 0, -quarter.z};
  return std::ranges::any_of(std::array{Vec3{}, quarter, quarter * -1, across, across * -1}, [&](Vec3 aside) {
    // On the face that is toward it, as a shut door hides its own middle.
    const Vec3 inside = box.centre() + aside;
    const Vec3 point = lerp(sensor.eye, inside, cross_box(box, sensor.eye, inside).value_or(BoxCrossing{1}).enter);
    return is_in_shape(shape_, sensor, {}, point) && real_.clear(sensor.eye, point, blocks_sight_of(sensor));
  });
}

void KnownLevel::look(const Sensor& sensor) {
  const ChangingLevel& level = run_.level;
  if (up_to_date_ == level.version()) return;
  bool knows_all = true;
  for (size_t door = 0; door < geometry_.doors.size(); ++door) {
    if (knows_door(door)) continue;
    knows_all = false;
    if (sees(geometry_.doors[door].box, sensor)) notice_door(door);
  }
  for (size_t area = 0; area < level.lighting().size(); ++area) {
    if (geometry_.exposure_of(area, lighting_).visibility == level.lighting()[area].visibility) continue;
    knows_all = false;
    if (!sees(geometry_.areas[area].box, sensor)) continue;
    geometry_.set_exposure(area, level.lighting()[area], lighting_);
    ++knowledge_version_;
    run_.note(enemy_actor(enemy_), event::Noticed{geometry_.areas[area].name});
  }
  if (knows_all) up_to_date_ = level.version();
}

bool KnownLevel::work_on(size_t door) {
  // A new route does not make it begin again.
  constexpr double kLongestBreakS = 0.5;
  const Clock& clock = run_.scenario.clock;
  if (work_.door != door || run_.now() > work_.last + clock.interval(kLongestBreakS)) work_ = {door};
  work_.last = run_.now();
  if (++work_.ticks < clock.ticks(geometry_.doors[door].open_s)) return false;
  work_ = {};
  return true;
}

bool KnownLevel::is_held_before_the_run(size_t door) {
  const Door& its = geometry_.doors[door];
  if (its.open || !its.opens_for_enemies()) return false;
  Tick& until = open_until_.try_emplace(door, -kNever).first->second;
  if (run_.now() < until) {
    until = std::max(until, run_.now() + 2);
    return false;
  }
  if (work_on(door))
    until = its.closes_after_s ? run_.now() + 2 + run_.scenario.clock.ticks(*its.closes_after_s) : kNever;
  return true;
}

bool KnownLevel::is_held_by_door(Vec3 from, Vec3 to) {
  for (size_t door = 0; door < geometry_.doors.size(); ++door) {
    if (!share_before_entering(geometry_.doors[door], from, to)) continue;
    if (!run_.has_begun) return is_held_before_the_run(door);
    const bool knew = knows_door(door);
    if (!knew) notice_door(door);
    if (!run_.level.is_shut(door)) {
      run_.level.hold(door);
    } else if (geometry_.doors[door].opens_for_enemies()) {
      if (work_on(door)) run_.level.open_next(door, enemy_actor(enemy_));
      return true;
    } else if (!knew) {
      return true;
    }
  }
  return false;
}

}  // namespace lastseen
