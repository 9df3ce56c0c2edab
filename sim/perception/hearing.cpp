#include "perception/hearing.h"

#include <numbers>

namespace lastseen {
namespace {

constexpr double kCellM = 12;

double cell_centre(double position) { return (std::floor(position / kCellM) + 0.5) * kCellM; }

}  // namespace

void Hearing::listen(const Sensor& sensor, std::span<const Noise> noises, std::span<const PlayerState> players,
                     Sample& sample) {
  for (; consumed_ < noises.size(); ++consumed_) {
    const Noise& noise = noises[consumed_];
    const PlayerState& source = players[static_cast<size_t>(noise.source.index)];
    if (!source.present || source.who != noise.source) continue;
    const Vec3 centre{cell_centre(noise.at.x), cell_centre(noise.at.y), cell_centre(noise.at.z)};
    if (distance(centre, sensor.eye) > settings_.hearing_range_m + kRounding) continue;
    sample.sounds.push_back({noise.source, noise.tick, centre, kCellM, kCellM * std::numbers::sqrt3 / 2});
  }
}

}  // namespace lastseen
