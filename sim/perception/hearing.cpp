#include "perception/hearing.h"

#include "core/region.h"

namespace lastseen {

void Hearing::listen(const Sensor& sensor, Tick now, const Sources& sources, Sample& sample) {
  for (; consumed_ < sources.noise_count(); ++consumed_) {
    const Noise& noise = sources.noises[consumed_ - sources.noises_dropped];
    const bool heeded = noise.by_enemy
                            ? noise.source.index != enemy_
                            : sources.lives(noise.source) && teams_.notices(sources.player(noise.source.index));
    if (!heeded || !hears(noise, sensor)) continue;
    add_cell_of(noise, Sound::Sense::Hearing, sample);
    if (noise.footstep && settings_.footsteps_detect)
      put_in_order(sample.sightings,
                   {noise.source, now, noise.at, noise.at, sensor.eye, height_of(Stance::Stand), kUnmistakable});
  }
}

bool Hearing::hears(const Noise& noise, const Sensor& sensor) {
  double range_m = settings_.hearing_range_m * sensor.factors.hearing * noise.loudness *
                   (noise.footstep ? settings_.footstep_loudness * crouch_factor(settings_, noise.low_share) : 1);
  if (range_m == 0) return false;
  const Sound sound = noise.blurred(settings_.hearing_cell_m, Sound::Sense::Hearing);
  const bool exact = settings_.hearing_from == HearingFrom::Source;
  const Vec3 at = exact ? noise.at : sound.centre;
  const auto in_range = [&] { return range_m > 0 && distance(at, sensor.eye) <= range_m + kRounding; };
  if (in_range() && settings_.hearing_wall_factor < 1 && is_muffled(at, sensor.eye))
    range_m *= settings_.hearing_wall_factor;
  if (!in_range() || !settings_.routed_hearing) return in_range();
  // Enough to reach the floor from a shelf.
  constexpr double kAboutSourceM = 4;
  return exact ? within_route(sensor.feet, cube_about(at, kAboutSourceM), at.y, range_m)
               : within_route(sensor.feet, cube_about(at, sound.cell_m), sensor.feet.y, range_m);
}

bool Hearing::is_muffled(Vec3 at, Vec3 ear) {
  // Most sounds are made on the floor, and a kerb or a step muffles nothing.
  constexpr double kOverStepsM = 0.5;
  const Vec3 above = raised(at, kOverStepsM);
  return !world_.clear(ear, world_.clear(at, above, Blocks::Walking) ? above : at, Blocks::Walking);
}

bool Hearing::within_route(Vec3 feet, const Box& region, double near_y, double range_m) {
  // A camera hangs well above its floor.
  constexpr double kHighestMountM = 6;
  const std::optional<Ground> start = world_.project(feet, kHighestMountM);
  const std::optional<Ground> goal = find_ground_in(world_, region, near_y, [](const Ground& /*any*/) { return true; });
  return start && goal && world_.route_for(kWalkingEnemy, *start, *goal, route_) == Answer::Yes &&
         route_.length_m <= range_m + kRounding;
}

double footstep_loudness(double speed_mps, Stance stance) {
  constexpr double kRunMps = 5;
  // So that a jump in a path is no thunderclap.
  constexpr double kLoudestMps = 10;
  constexpr std::array<double, 3> kByStance{1, kUsualCrouchLoudness, kUsualCrouchLoudness / 2};
  return std::min(speed_mps, kLoudestMps) / kRunMps * kByStance[static_cast<size_t>(stance)];
}

}  // namespace lastseen
