#include "watch/onlooker.h"

#include "enemy/awareness.h"
#include "perception/body_points.h"

namespace lastseen {

Onlooker::Onlooker(const Patrols& patrols, const Watcher& watcher, World& world)
    : patrols_(patrols),
      preset_(*watcher.preset),
      world_(world),
      shape_(preset_.perception),
      hearing_(0, preset_.perception, world, TeamFilter()),
      shut_before_(world.doors().shut()) {}

Onlooker::~Onlooker() { world_.doors().shut_only(shut_before_); }

void Onlooker::set_doors(const Look& look) { world_.doors().shut_only(patrols_.doors[look.doors].shut); }

std::optional<double> Onlooker::sees(const Look& look, const PlayerState& player) {
  const Sensor& sensor = look.sensor;
  const double visibility = player.visibility * visibility_of(player.stance, preset_.perception);
  const double factor = sensor.factors.sight * visibility;
  if (!shape_.may_hold_column(player.feet - sensor.eye, sensor.facing, sensor.pitch, factor)) return std::nullopt;
  const BodyPoints points(preset_.perception, player.feet, player.stance, sensor.eye);
  for (size_t index = 0; index < points.size(); ++index) {
    const Vec3 point = points[index];
    if (!shape_.contains(point - sensor.eye, sensor.facing, sensor.pitch, factor)) continue;
    set_doors(look);
    if (!world_.clear(sensor.eye, point, sensor.alerted ? Blocks::AlertedSight : Blocks::Sight,
                      hints_[index % hints_.size()]) ||
        !points.exists(index, world_)) {
      continue;
    }
    if (!preset_.awareness.enabled) return kInfinity;
    const double salience =
        shape_.rate_at(point - sensor.eye, sensor.facing, factor) * player.noticeability * visibility;
    return meter_rise_per_s(preset_, shape_, distance(sensor.eye, point), salience);
  }
  return std::nullopt;
}

bool Onlooker::hears(const Look& look, Vec3 feet, double loudness) {
  set_doors(look);
  return hearing_.hears({.at = feet, .loudness = loudness, .footstep = true}, look.sensor);
}

bool Onlooker::touches(const Look& look, Vec3 feet) {
  const Vec3 own = look.sensor.feet;
  const double range_m = preset_.perception.touch_range_m * look.sensor.factors.touch;
  if (range_m == 0 || horizontal_distance(own, feet) > range_m || std::abs(own.y - feet.y) > preset_.body.height_m)
    return false;
  set_doors(look);
  const double height = std::max(own.y, feet.y) + height_of(Stance::Crouch) / 2;
  return world_.clear({own.x, height, own.z}, {feet.x, height, feet.z}, Blocks::Walking);
}

double Onlooker::reach_m(const SenseFactors& factors, double visibility, double loudness) const {
  const PerceptionSettings& settings = preset_.perception;
  const double by_stance = std::max({1.0, settings.crouch_visibility, settings.prone_visibility});
  const double sight_m = shape_.reach_m(factors.sight * visibility * by_stance) + settings.sight_width_m;
  const double hearing_m = settings.hearing_range_m * factors.hearing * settings.footstep_loudness * loudness +
                           (settings.hearing_from == HearingFrom::Cell ? settings.hearing_cell_m : 0);
  return std::max({sight_m, minds_footsteps() ? hearing_m : 0, settings.touch_range_m * factors.touch});
}

}  // namespace lastseen
