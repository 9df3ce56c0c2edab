#include "watch/watcher_senses.h"

#include "enemy/awareness.h"
#include "perception/sight.h"

namespace lastseen {
namespace {

bool sees_alike(const Look& a, const Look& b) {
  return a.sensor.eye == b.sensor.eye && a.sensor.facing == b.sensor.facing && a.doors == b.doors &&
         a.sensor.pitch.degrees == b.sensor.pitch.degrees && a.sensor.factors.sight == b.sensor.factors.sight &&
         a.sensor.alerted == b.sensor.alerted;
}

}  // namespace

std::vector<LookBatch> batches_of(const Watcher& watcher) {
  const std::span looks(watcher.looks);
  if (looks.empty()) return {};
  const SightShape shape(watcher.preset->perception);
  std::vector<LookBatch> batches;
  for (size_t first = 0; first < looks.size(); first += kFanWidth) {
    LookBatch& batch = batches.emplace_back(LookBatch{looks.subspan(first, std::min(kFanWidth, looks.size() - first))});
    for (size_t ray = 0; ray < batch.looks.size(); ++ray) {
      const Look& look = batch.looks[ray];
      batch.bounds.include(look.sensor.eye);
      batch.bounds.include(look.sensor.feet);
      const OuterCone cone = shape.outer_cone(look.sensor.facing, look.sensor.pitch);
      batch.fan.eyes.set(ray, look.sensor.eye);
      batch.fan.axes.set(ray, cone.axis);
      batch.fan.cosine = cone.cosine;
      batch.fan.level = cone.level;
      batch.sharpest_sight = std::max(batch.sharpest_sight, look.sensor.factors.sight);
      if (first + ray == 0 || !sees_alike(looks[first + ray - 1], look)) batch.fresh |= 1U << ray;
      if (look.sensor.alerted) batch.alerted |= 1U << ray;
    }
  }
  return batches;
}

std::optional<double> WatcherSenses::sees(const Look& look, const PlayerState& player, size_t first_point) {
  const Sensor& sensor = look.sensor;
  const SightTarget target = sight_target(player, preset_.perception);
  if (!shape_.may_hold_column(player.feet - sensor.eye, sensor.facing, sensor.pitch, range_factor(sensor, target)))
    return std::nullopt;
  const auto rays = [&](Vec3 from, Vec3 to, Blocks blocks, size_t point) {
    set_doors(look);
    return world_.clear(from, to, blocks, hints_[point % hints_.size()]);
  };
  const SightResult result = check_sight(shape_, sensor, target, rays, first_point);
  return result.seen() ? std::optional(rise_per_s(sensor, result.point, player)) : std::nullopt;
}

WatcherSenses::Sightings WatcherSenses::sees(LookBatch& batch, RaySet asked, const PlayerState& player) {
  Sightings sightings;
  size_t points_tried = 0;
  if (world_.fans().has_vectors()) {
    add_sightings_on_axis(batch, asked & ~batch.alerted, Blocks::Sight, player, sightings);
    add_sightings_on_axis(batch, asked & batch.alerted, Blocks::AlertedSight, player, sightings);
    // The points beside the axis are other ones for each eye.
    if (preset_.perception.sight_width_m == 0) return sightings;
    points_tried = preset_.perception.sight_points.size();
  }
  for_each_ray(asked & ~sightings.looks, [&](size_t look) {
    if (const std::optional<double> rise = sees(batch.looks[look], player, points_tried)) {
      sightings.looks |= 1U << look;
      sightings.rises_per_s[look] = *rise;
    }
  });
  return sightings;
}

void WatcherSenses::add_sightings_on_axis(LookBatch& batch, RaySet asked, Blocks blocks, const PlayerState& player,
                                          Sightings& sightings) {
  if (asked == 0) return;
  FanCaster& fans = world_.fans();
  const SightTarget target = sight_target(player, preset_.perception);
  const double reach_m = shape_.reach_m(batch.sharpest_sight * target.visibility);
  for (size_t index = 0; index < target.shares.size() && asked != 0; ++index) {
    const Vec3 point = target.on_axis(index);
    const RaySet in_cone = asked & fans.in_cone(batch.fan, point, reach_m);
    if (in_cone == 0) continue;
    // In vectors it is quicker to find a wall in the way than to ask the shape itself.
    RaySet in_shape = 0;
    for_each_ray(fans.past_occluders(batch.fan, in_cone, point, blocks, batch.occluders), [&](size_t look) {
      if (is_in_shape(shape_, batch.looks[look].sensor, target, point)) in_shape |= 1U << look;
    });
    for_each_ray(fans.clear(batch.fan, in_shape, point, blocks, batch.occluders), [&](size_t look) {
      const Sensor& sensor = batch.looks[look].sensor;
      set_doors(batch.looks[look]);
      if (!world_.clear_of_doors_and_volumes(sensor.eye, point, blocks)) return;
      asked &= ~(1U << look);
      sightings.looks |= 1U << look;
      sightings.rises_per_s[look] = rise_per_s(sensor, point, player);
    });
  }
}

double WatcherSenses::rise_per_s(const Sensor& sensor, Vec3 point, const PlayerState& player) const {
  if (!preset_.awareness.enabled) return kInfinity;
  const SightTarget target = sight_target(player, preset_.perception);
  return meter_rise_per_s(preset_, shape_, distance(sensor.eye, point),
                          salience_of(shape_, sensor, target, point, player.noticeability));
}

bool WatcherSenses::hears(const Look& look, Vec3 feet, double loudness) {
  set_doors(look);
  return hearing_.hears({.at = feet, .loudness = loudness, .footstep = true}, look.sensor);
}

bool WatcherSenses::touches(const Look& look, Vec3 feet) {
  const Vec3 own = look.sensor.feet;
  const double range_m = preset_.perception.touch_range_m * look.sensor.factors.touch;
  if (range_m == 0 || horizontal_distance(own, feet) > range_m || std::abs(own.y - feet.y) > preset_.body.height_m)
    return false;
  set_doors(look);
  const double height = std::max(own.y, feet.y) + height_of(Stance::Crouch) / 2;
  return world_.clear({own.x, height, own.z}, {feet.x, height, feet.z}, Blocks::Walking);
}

double WatcherSenses::reach_m(const SenseFactors& factors, double visibility, double loudness) const {
  const PerceptionSettings& settings = preset_.perception;
  const double by_stance = std::max({1.0, settings.crouch_visibility, settings.prone_visibility});
  const double sight_m = shape_.reach_m(factors.sight * visibility * by_stance) + settings.sight_width_m;
  const double hearing_m = settings.hearing_range_m * factors.hearing * settings.footstep_loudness * loudness +
                           (settings.hearing_from == HearingFrom::Cell ? settings.hearing_cell_m : 0);
  return std::max({sight_m, minds_footsteps() ? hearing_m : 0, settings.touch_range_m * factors.touch});
}

}  // namespace lastseen
