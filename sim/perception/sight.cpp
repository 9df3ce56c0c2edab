#include "perception/sight.h"

namespace lastseen {

void Sight::look(const Sensor& sensor, Tick now, std::span<const PlayerState> players, Sample& sample) {
  for (const PlayerState& player : players) {
    if (!player.present) continue;
    for (const double share : settings_.sight_points) {
      const Vec3 point = raised(player.feet, share * height_of(player.stance));
      if (!shape_.contains(point - sensor.eye, sensor.facing) ||
          level_.line_of_sight(sensor.eye, point) != Answer::Yes) {
        continue;
      }
      sample.sightings.push_back({player.who, now, point, player.feet, sensor.eye});
      break;
    }
  }
}

}  // namespace lastseen
