#include "perception/touch.h"

namespace lastseen {

void Touch::feel(const Sensor& sensor, Tick now, const Sources& sources, Sample& sample) {
  const double range_m = preset_.perception.touch_range_m * sensor.factors.touch;
  if (range_m == 0) return;
  sources.grid.gather(sensor.feet, range_m, nearby_);
  for (const int index : nearby_) {
    const PlayerState& player = sources.player(index);
    const Vec3 offset = horizontal(player.feet - sensor.feet);
    const double low = std::max(player.feet.y, sensor.feet.y);
    const double high = std::min(player.feet.y + height_of(player.stance), sensor.feet.y + preset_.body.height_m);
    if (!teams_.notices(player) || length(offset) > range_m + kRounding || low > high) continue;
    const Vec3 middle{sensor.feet.x, (low + high) / 2, sensor.feet.z};
    if (!world_.clear(middle, middle + offset, Blocks::Walking)) continue;
    const Vec3 contact = middle + normalized(offset) * std::min(preset_.body.radius_m, length(offset));
    sample.sounds.push_back({player.who, now, contact, 0, 0, Sound::Sense::Touch});
  }
}

}  // namespace lastseen
