#include "enemy/gunner.h"

#include "core/sight_check.h"

namespace lastseen {
namespace {

constexpr int kPositionRings = 3;
constexpr size_t kPlacesAvoided = 4;
constexpr double kSamePlaceM = 1;

}  // namespace

void Gunner::engage(const Sighting& sighting) {
  if (sighting.target != judged_.target) {
    stand_down();
    abandoned_.clear();
  }
  const bool arrived = destination_ && !body_.walking();
  const bool news = sighting.feet != judged_.feet || sighting.height_m != judged_.height_m;
  if (!prepared_ && (!engaged_ || arrived || news || view_changed_)) judge(sighting);
  engaged_ = true;
  if (destination_) return body_.strafe(sighting.feet);

  if (!prepared_ && aim_ && context_.now() >= ready_ && !context_.condition.stunned) {
    const Vec3 offset = horizontal(*aim_ - body_.feet());
    const double off_deg = length(offset) > kRounding ? std::abs(wrap_deg(yaw_of(offset) - body_.yaw_deg())) : 0;
    if (off_deg <= weapon_.aim_tolerance_deg + kRounding) {
      prepared_ = {*aim_, context_.now() + context_.ticks(weapon_.wind_up_s)};
      context_.decision(event::Aim{target(), *aim_});
    }
  }
  body_.face_point(prepared_ ? prepared_->aim : sighting.feet);
  if (prepared_) wind_up();
}

void Gunner::judge(const Sighting& sighting) {
  judged_ = sighting;
  const bool needs_route = std::exchange(view_changed_, false);
  if (destination_ && body_.walking()) {
    if (is_firing_position(*destination_, sighting) &&
        (!needs_route || navigator_.walk_to_place(*destination_, kGoingToFire))) {
      return;
    }
    abandon(*destination_);
  }
  destination_.reset();
  body_.halt();
  Claims& claims = context_.squad.claims;
  claims.release(context_.enemy);
  aim_ = aim_from(body_.feet(), sighting);
  if (!aim_) return reposition(sighting);
  if (!claims.taken_by_another(context_.enemy, body_.feet())) claims.claim(context_.enemy, body_.feet());
}

void Gunner::reposition(const Sighting& sighting) {
  const Vec3 feet = body_.feet();
  const double ahead_deg = yaw_of(sighting.feet - feet);
  const int directions = (weapon_.position_candidates + kPositionRings - 1) / kPositionRings;
  double shortest_m = kInfinity;
  for (int index = 0; index < weapon_.position_candidates; ++index) {
    const int ring = index / directions + 1;
    const double yaw_deg = ahead_deg + 360.0 * (index % directions) / directions;
    const std::optional<Ground> ground =
        context_.level.project(feet + direction_of(yaw_deg) * (weapon_.reposition_radius_m * ring / kPositionRings),
                               context_.preset.search.vertical_allowance_m);
    // Routes have single-precision corners, so mirror images differ by more than a double's rounding.
    const double to_beat_m = shortest_m - 1e-5;
    if (!ground || distance(ground->at, feet) >= to_beat_m ||
        context_.squad.claims.taken_by_another(context_.enemy, ground->at) ||
        std::ranges::any_of(abandoned_, [&](Vec3 place) { return distance(place, ground->at) < kSamePlaceM; }) ||
        !is_firing_position(ground->at, sighting)) {
      continue;
    }
    if (const double route_m = navigator_.distance_to(ground, kGoingToFire); route_m < to_beat_m) {
      shortest_m = route_m;
      destination_ = ground->at;
    }
  }
  if (!destination_ || !navigator_.walk_to_place(*destination_, kGoingToFire)) return destination_.reset();
  abandon(feet);
  context_.squad.claims.claim(context_.enemy, *destination_);
}

void Gunner::abandon(Vec3 place) {
  if (abandoned_.size() == kPlacesAvoided) abandoned_.erase(abandoned_.begin());
  abandoned_.push_back(place);
}

void Gunner::wind_up() {
  if (context_.condition.stunned) return cancel_shot();
  if (context_.now() < prepared_->release) return;
  ready_ = context_.now() + context_.squad.clock.interval(weapon_.cooldown_s);
  if (!line_of_fire(body_.feet(), body_.yaw_deg(), prepared_->aim)) return cancel_shot();
  fired_ = {judged_.target, context_.muzzle_at(body_.feet(), body_.yaw_deg()), prepared_->aim};
  prepared_.reset();
  Tallies& tallies = context_.squad.tallies;
  ++tallies.shots;
  if (!tallies.first_shot) tallies.first_shot = context_.now();
  context_.decision(event::Fired{target(), fired_->muzzle, fired_->aim});
}

void Gunner::cancel_shot() {
  prepared_.reset();
  context_.decision(event::AimCancelled{target()});
}

void Gunner::stand_down() {
  if (!std::exchange(engaged_, false)) return;
  if (prepared_) cancel_shot();
  if (destination_ && body_.walking()) abandon(*destination_);
  destination_.reset();
  context_.squad.claims.release(context_.enemy);
  body_.halt();
}

bool Gunner::line_of_fire(Vec3 feet, double yaw_deg, Vec3 point) const {
  return context_.line_of_sight(context_.muzzle_at(feet, yaw_deg), point) &&
         context_.line_of_sight(context_.eye_at(feet), point);
}

std::optional<Vec3> Gunner::aim_from(Vec3 feet, const Sighting& sighting) const {
  const double yaw_deg = yaw_of(sighting.feet - feet);
  for (const double share : weapon_.aim_points) {
    const Vec3 point = raised(sighting.feet, share * sighting.height_m);
    if (line_of_fire(feet, yaw_deg, point)) return point;
  }
  return std::nullopt;
}

bool Gunner::is_firing_position(Vec3 feet, const Sighting& sighting) const {
  const Vec3 eye = context_.eye_at(feet);
  const Vec3 facing = direction_of(yaw_of(sighting.feet - feet));
  const Pitch pitch = context_.sight.pitch_for(Figure::standing_at(sighting.feet, sighting.height_m), eye);
  const Sensor sensor{eye, facing, feet, context_.condition.alerted, context_.condition.senses, pitch};
  SightTarget target{sighting.feet, sighting.height_m, context_.preset.perception.sight_points};
  target.tracked = true;
  return horizontal_distance(feet, sighting.feet) >= context_.preset.behaviour.stop_distance_m &&
         aim_from(feet, sighting) && check_sight(context_.sight, sensor, target, rays_in(context_.level)).seen();
}

}  // namespace lastseen
