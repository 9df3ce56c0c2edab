#include "watch/watcher_senses.h"

#include "enemy/awareness.h"
#include "perception/body_points.h"
#include "perception/sight.h"

namespace lastseen {

WatcherSenses::WatcherSenses(const Patrols& patrols, const Watcher& watcher, World& world)
    : patrols_(patrols),
      preset_(*watcher.preset),
      world_(world),
      shape_(preset_.perception),
      hearing_(0, preset_.perception, world, TeamFilter()),
      shut_before_(world.doors().shut()) {}

WatcherSenses::~WatcherSenses() { world_.doors().shut_only(shut_before_); }

void WatcherSenses::set_doors(const Look& look) { world_.doors().shut_only(patrols_.doors[look.doors].shut); }

std::optional<double> WatcherSenses::sees(const Look& look, const PlayerState& player) {
  return sees_from(0, look, player);
}

std::optional<double> WatcherSenses::sees_from(size_t first_point, const Look& look, const PlayerState& player) {
  const Sensor& sensor = look.sensor;
  const double factor = sensor.factors.sight * visibility_of(player, preset_.perception);
  if (!shape_.may_hold_column(player.feet - sensor.eye, sensor.facing, sensor.pitch, factor)) return std::nullopt;
  const BodyPoints points(preset_.perception, player.feet, player.stance, sensor.eye);
  for (size_t index = first_point; index < points.size(); ++index) {
    const Vec3 point = points[index];
    if (!shape_.contains(point - sensor.eye, sensor.facing, sensor.pitch, factor)) continue;
    set_doors(look);
    if (world_.clear(sensor.eye, point, blocks_sight_of(sensor), hints_[index % hints_.size()]) &&
        points.exists(index, world_)) {
      return rise_per_s(sensor, point, player);
    }
  }
  return std::nullopt;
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
    if (const std::optional<double> rise = sees_from(points_tried, batch.looks[look], player)) {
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
  const double visibility = visibility_of(player, preset_.perception);
  const BodyPoints points(preset_.perception, player.feet, player.stance, batch.fan.eyes[0]);
  const double reach_m = shape_.reach_m(batch.sharpest_sight * visibility);
  for (size_t index = 0; index < preset_.perception.sight_points.size() && asked != 0; ++index) {
    const Vec3 point = points[index];
    const RaySet in_cone = asked & fans.in_cone(batch.fan, point, reach_m);
    if (in_cone == 0) continue;
    // In vectors it is quicker to find a wall in the way than to ask the shape itself.
    RaySet in_shape = 0;
    for_each_ray(fans.past_occluders(batch.fan, in_cone, point, blocks, batch.occluders), [&](size_t look) {
      const Sensor& sensor = batch.looks[look].sensor;
      if (shape_.contains(point - sensor.eye, sensor.facing, sensor.pitch, sensor.factors.sight * visibility))
        in_shape |= 1U << look;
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
  return meter_rise_per_s(preset_, shape_, distance(sensor.eye, point),
                          salience_of(player, point, sensor, shape_, preset_.perception));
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
