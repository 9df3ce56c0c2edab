#include "watch/watcher_senses.h"

#include "core/lists.h"
#include "enemy/awareness.h"
#include "perception/sight.h"

namespace lastseen {
namespace {

/// A margin also covers what lies between two looks, and between two of the points at which it is asked.
Widening slack_of(const Scrutiny& scrutiny) {
  return !scrutiny.margin ? Widening{} : scrutiny.coarse ? Widening{0.12, 0.01, 2} : Widening{0.07, 0.005, 1};
}

}  // namespace

WatcherSenses::WatcherSenses(const Patrols& patrols, const Watcher& watcher, const Scrutiny& scrutiny, World& world)
    : patrols_(patrols),
      watcher_(watcher),
      preset_(widened(widened(*watcher.preset, scrutiny.margin.value_or(Margin{}).widening()), slack_of(scrutiny))),
      wider_m_(preset_.perception.sight_width_m - watcher.preset->perception.sight_width_m),
      world_(world),
      opened_(scrutiny.opened) {
  choose_points(scrutiny);
}

void WatcherSenses::choose_points(const Scrutiny& scrutiny) {
  std::vector<double> shares = preset_.perception.sight_points;
  // The head shows most often, and as a rule it is the nearest to the eye.
  if (scrutiny.margin) std::ranges::sort(shares, std::greater());
  const int steps = scrutiny.margin.value_or(Margin{}).steps;
  if (scrutiny.coarse && steps > 0) shares = {1, 0.5, 0};
  for (const double share : shares) points_.push_back({share});
  // A narrower body may show where a wider one's shoulder is in a wall, so lesser widths are tried too.
  const int parts = scrutiny.coarse ? 1 : 3;
  for (int part = 0; part <= steps * parts; ++part) {
    const double width_m = preset_.perception.sight_width_m - part * Margin::kStepWidthM / parts;
    if (width_m < kRounding || (part > 0 && width_m < Margin::kStepWidthM / 2)) break;
    const bool at_each_height = part == 0 || (!scrutiny.coarse && part % parts == 0);
    for (const double share : at_most(at_each_height ? shares.size() : 1, shares))
      points_.insert(points_.end(), {{share, width_m}, {share, -width_m}});
  }
}

std::vector<LookBatch> WatcherSenses::batches() const {
  const std::span looks(watcher_.looks);
  std::vector<LookBatch> batches;
  for (size_t first = 0; first < looks.size(); first += kFanWidth) {
    LookBatch& batch = batches.emplace_back(LookBatch{looks.subspan(first, std::min(kFanWidth, looks.size() - first))});
    for (size_t ray = 0; ray < batch.looks.size(); ++ray) {
      const Sensor& sensor = batch.looks[ray].sensor;
      batch.bounds.include(sensor.eye);
      batch.bounds.include(sensor.feet);
      const OuterCone cone = shape_.outer_cone(sensor.facing, sensor.pitch);
      batch.fan.eyes.set(ray, sensor.eye);
      batch.fan.axes.set(ray, cone.axis);
      batch.fan.cosine = cone.cosine;
      batch.fan.level = cone.level;
      batch.sharpest_sight = std::max(batch.sharpest_sight, sensor.factors.sight);
      if (sensor.alerted) batch.alerted |= 1U << ray;
    }
  }
  return batches;
}

std::optional<double> WatcherSenses::sees(const Look& look, const PlayerState& player) {
  const Sensor& sensor = look.sensor;
  SightTarget target = sight_target(player, preset_.perception);
  if (!shape_.may_hold_column(player.feet - sensor.eye, sensor.facing, sensor.pitch, range_factor(sensor, target)))
    return std::nullopt;
  for (size_t index = 0; index < points_.size(); ++index) {
    const auto rays = [&](Vec3 from, Vec3 to, Blocks blocks, size_t /*point*/) {
      set_level(look);
      return world_.clear(from, to, blocks, hints_[index % hints_.size()]);
    };
    target.shares = {&points_[index].share, 1};
    target.width_m = points_[index].aside_m;
    const size_t point = target.width_m == 0 ? 0 : 1;
    if (stage_of_point(shape_, sensor, target, point, rays) == SightStage::Seen)
      return rise_per_s(sensor, target.point(point, sensor.eye), player);
  }
  return std::nullopt;
}

LookFigures WatcherSenses::sees(LookBatch& batch, RaySet asked, const PlayerState& player) {
  LookFigures sightings;
  if (world_.fans().has_vectors()) {
    add_sightings(batch, asked & ~batch.alerted, Blocks::Sight, player, sightings);
    add_sightings(batch, asked & batch.alerted, Blocks::AlertedSight, player, sightings);
    return sightings;
  }
  for_each_ray(asked, [&](size_t look) {
    if (const std::optional<double> rise = sees(batch.looks[look], player)) sightings.add(look, *rise);
  });
  return sightings;
}

void WatcherSenses::add_sightings(LookBatch& batch, RaySet asked, Blocks blocks, const PlayerState& player,
                                  LookFigures& sightings) {
  if (asked == 0) return;
  FanCaster& fans = world_.fans();
  const SightTarget target = sight_target(player, preset_.perception);
  const double reach_m = shape_.reach_m(batch.sharpest_sight * target.visibility);
  const double half_m = target.height_m / 2;
  asked &= fans.in_cone(batch.fan, {raised(player.feet, half_m)}, length({half_m, 0, target.width_m}), reach_m);
  std::optional<FanVectors> sideways;
  for (auto each = points_.begin(); each != points_.end() && asked != 0; ++each) {
    if (each->aside_m != 0 && !sideways) {
      sideways.emplace();
      for_each_ray(asked, [&](size_t look) { sideways->set(look, target.sideways_from(batch.fan.eyes[look])); });
    }
    const FanTarget point{raised(player.feet, each->share * target.height_m), each->aside_m,
                          each->aside_m == 0 ? nullptr : &*sideways};
    const RaySet in_cone = asked & fans.in_cone(batch.fan, point, 0, reach_m);
    if (in_cone == 0) continue;
    // In vectors it is quicker to find a wall in the way than to ask the shape itself.
    RaySet in_shape = 0;
    for_each_ray(fans.past_occluders(batch.fan, in_cone, point, blocks, batch.occluders), [&](size_t look) {
      if (is_in_shape(shape_, batch.looks[look].sensor, target, point[look])) in_shape |= 1U << look;
    });
    for_each_ray(fans.clear(batch.fan, in_shape, point, blocks, batch.occluders), [&](size_t look) {
      const Sensor& sensor = batch.looks[look].sensor;
      set_level(batch.looks[look]);
      if (!world_.clear_of_boxes(sensor.eye, point[look], blocks) ||
          (point.aside_m != 0 && !world_.clear(point.middle, point[look], Blocks::Walking, shoulder_hints_)))
        return;
      asked &= ~(1U << look);
      sightings.add(look, rise_per_s(sensor, point[look], player));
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
  if (distance(look.sensor.eye, feet) > hearing_m(look.sensor.factors, loudness) + kRounding) return false;
  set_level(look);
  return hearing_.hears({.at = feet, .loudness = loudness, .footstep = true}, look.sensor);
}

bool WatcherSenses::hears_noise(const Look& look, Vec3 at, double loudness) {
  set_level(look);
  return hearing_.hears({.at = at, .loudness = loudness}, look.sensor);
}

bool WatcherSenses::is_within(double range_m, const Look& look, Vec3 feet) {
  const Vec3 own = look.sensor.feet;
  if (range_m == 0 || horizontal_distance(own, feet) > range_m || feet.y - own.y > preset_.body.height_m ||
      own.y - feet.y > height_of(Stance::Stand))
    return false;
  set_level(look);
  const double height = std::max(own.y, feet.y) + height_of(Stance::Crouch) / 2;
  const auto is_clear_at = [&](double y) {
    return world_.clear({own.x, y, own.z}, {feet.x, y, feet.z}, Blocks::Walking);
  };
  return is_clear_at(height) || is_clear_at((own.y + feet.y + height_of(Stance::Stand)) / 2);
}

double WatcherSenses::sight_m(const SenseFactors& factors, const PlayerState& player) const {
  return shape_.reach_m(factors.sight * sight_target(player, preset_.perception).visibility) +
         preset_.perception.sight_width_m;
}

double WatcherSenses::hearing_m(const SenseFactors& factors, double loudness) const {
  const PerceptionSettings& settings = preset_.perception;
  return settings.hearing_range_m * factors.hearing * settings.footstep_loudness * loudness +
         (settings.hearing_from == HearingFrom::Cell ? settings.hearing_cell_m : 0);
}

double WatcherSenses::touch_m(const SenseFactors& factors) const {
  return watcher_.minds_touch() ? preset_.perception.touch_range_m * factors.touch : 0;
}

}  // namespace lastseen
