#include "perception/touch.h"

namespace lastseen {

void Touch::watch(const Move& enemy, double factor, Tick now, const Sources& sources) {
  const double range_m = preset_.perception.touch_range_m * factor;
  if (range_m == 0) return;
  sources.grid.gather(enemy.to, range_m + distance(enemy.from, enemy.to) + sources.longest_step_m, nearby_);
  for (const int index : nearby_) {
    const PlayerState& player = sources.player(index);
    const std::optional<Passing> feet = passing_within(range_m, enemy, player, horizontal);
    if (!feet || !teams_.notices(player)) continue;
    const double low = std::max(feet->player.y, feet->enemy.y);
    const double high = std::min(feet->player.y + height_of(player.stance), feet->enemy.y + preset_.body.height_m);
    const Vec3 offset = horizontal(feet->player - feet->enemy);
    const Vec3 middle{feet->enemy.x, (low + high) / 2, feet->enemy.z};
    if (low > high || !world_.clear(middle, middle + offset, Blocks::Walking)) continue;
    const Vec3 at = middle + normalized(offset) * std::min(preset_.body.radius_m, length(offset));
    auto contact = std::ranges::lower_bound(contacts_, index, {}, [](const Sound& each) { return each.target.index; });
    if (contact == contacts_.end() || contact->target.index != index) contact = contacts_.emplace(contact);
    *contact = {player.who, now, at, 0, 0, Sound::Sense::Touch};
  }
}

void Touch::feel(const Sources& sources, Sample& sample) {
  for (const Sound& contact : contacts_) {
    if (sources.lives(contact.target)) sample.sounds.push_back(contact);
  }
  reset();
}

}  // namespace lastseen
