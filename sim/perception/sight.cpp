#include "perception/sight.h"

namespace lastseen {

bool Sight::look(const Sensor& sensor, Tick now, const Sources& sources, std::int64_t& rays_left, Sample& sample) {
  if (!std::exchange(under_way_, true)) {
    const double most_factor = sensor.factors.sight * sources.most_visibility *
                               std::max({1.0, settings_.crouch_visibility, settings_.prone_visibility});
    sources.grid.gather(sensor.eye, shape_.reach_m(most_factor) + settings_.sight_width_m, nearby_);
    sources_examined_ += std::ssize(nearby_);
    next_nearby_ = next_point_ = 0;
  }
  for (; next_nearby_ < nearby_.size(); ++next_nearby_, next_point_ = 0) {
    const PlayerState& player = sources.player(nearby_[next_nearby_]);
    if (player.present && teams_.notices(player) && !look_at(player, sensor, now, rays_left, sample)) return false;
  }
  under_way_ = false;
  std::erase_if(sample.sightings, [&](const Sighting& sighting) { return !sources.lives(sighting.target); });
  if (settings_.follow_target || settings_.lose_sight_range_m > settings_.sight_range_m) {
    tracked_.resize(sample.sightings.size());
    std::ranges::transform(sample.sightings, tracked_.begin(), &Sighting::target);
  }
  return true;
}

bool Sight::look_at(const PlayerState& player, const Sensor& sensor, Tick now, std::int64_t& rays_left,
                    Sample& sample) {
  SightTarget target = sight_target(player, settings_);
  const auto before = std::ranges::lower_bound(tracked_, player.who.index, {}, &Lifetime::index);
  target.tracked = before != tracked_.end() && *before == player.who;
  // Point by point, as the rays may run out between two.
  for (; next_point_ < target.point_count(); ++next_point_) {
    const Vec3 point = target.point(next_point_, sensor.eye);
    if (rays_left == 0 && is_in_shape(shape_, sensor, target, point)) return false;
    const SightStage stage = stage_of_point(shape_, sensor, target, next_point_, rays_in(world_));
    passed_in_range_ = passed_in_range_ || stage == SightStage::OutsideCone;
    if (stage < SightStage::Hidden) continue;
    --rays_left;
    ++rays_;
    if (stage == SightStage::Hidden) continue;
    const double salience = salience_of(shape_, sensor, target, point, player.noticeability);
    sample.sightings.push_back({player.who, now, point, player.feet, sensor.eye, target.height_m, salience});
    break;
  }
  return true;
}

}  // namespace lastseen
