#include "perception/hearing.h"

#include "core/region.h"

namespace lastseen {

void Hearing::listen(const Sensor& sensor, const Sources& sources, Sample& sample) {
  for (; consumed_ < sources.noise_count(); ++consumed_) {
    const Noise& noise = sources.noises[consumed_ - sources.noises_dropped];
    const double range_m = settings_.hearing_range_m * sensor.factors.hearing * noise.loudness *
                           (noise.footstep ? settings_.footstep_loudness : 1);
    if (range_m == 0) continue;
    const Sound sound = noise.blurred(settings_.hearing_cell_m, Sound::Sense::Hearing);
    if (distance(sound.centre, sensor.eye) <= range_m + kRounding && sources.lives(noise.source) &&
        teams_.notices(sources.player(noise.source.index)) &&
        (!settings_.routed_hearing || within_route(sensor, sound, range_m))) {
      sample.sounds.push_back(sound);
    }
  }
}

bool Hearing::within_route(const Sensor& sensor, const Sound& sound, double range_m) {
  // A camera hangs well above its floor.
  constexpr double kHighestMountM = 6;
  const std::optional<Ground> start = level_.project(sensor.feet, kHighestMountM);
  const std::optional<Ground> goal = find_ground_in(level_, cube_about(sound.centre, sound.cell_m), sensor.feet.y,
                                                    [](const Ground& /*any*/) { return true; });
  return start && goal && level_.route(*start, *goal, route_) == Answer::Yes && route_.length_m <= range_m + kRounding;
}

double footstep_loudness(double speed_mps, Stance stance) {
  constexpr double kRunMps = 5;
  // So that a jump in a path is no thunderclap.
  constexpr double kLoudestMps = 10;
  constexpr std::array<double, 3> kByStance{1, 0.5, 0.25};
  return std::min(speed_mps, kLoudestMps) / kRunMps * kByStance[static_cast<size_t>(stance)];
}

}  // namespace lastseen
