#include "perception/touch.h"

namespace lastseen {

std::optional<Vec3> Touch::contact_with(const PlayerState& player, const Move& enemy, double range_m) {
  const std::optional<Passing> feet = range_m > 0 ? passing_within(range_m, enemy, player, horizontal) : std::nullopt;
  if (!feet) return std::nullopt;
  const double low = std::max(feet->player.y, feet->enemy.y);
  const double high = std::min(feet->player.y + height_of(player.stance), feet->enemy.y + preset_.body.height_m);
  const Vec3 offset = horizontal(feet->player - feet->enemy);
  const Vec3 middle{feet->enemy.x, (low + high) / 2, feet->enemy.z};
  if (low > high || !world_.clear(middle, middle + offset, Blocks::Walking)) return std::nullopt;
  return middle + normalized(offset) * std::min(preset_.body.radius_m, length(offset));
}

void Touch::watch(const Move& enemy, double factor, bool minds_bodies, Tick now, const Sources& sources) {
  const double touch_m = preset_.perception.touch_range_m * factor;
  const double range_m = std::max(touch_m, minds_bodies ? preset_.body.radius_m + sources.widest_radius_m : 0);
  if (range_m == 0) return;
  sources.grid.gather(enemy.to, range_m + distance(enemy.from, enemy.to) + sources.longest_step_m, nearby_);
  for (const int index : nearby_) {
    const PlayerState& player = sources.player(index);
    if (!teams_.notices(player)) continue;
    const double bump_m = minds_bodies && player.radius_m > 0 ? preset_.body.radius_m + player.radius_m : 0;
    const std::optional<Vec3> at = contact_with(player, enemy, std::max(touch_m, bump_m));
    if (!at) continue;
    put_in_order(contacts_, {player.who, now, *at, 0, 0, Sound::Sense::Touch});
    const Vec3 eye = raised(enemy.to, preset_.body.eye_height_m);
    if (bump_m >= touch_m || contact_with(player, enemy, bump_m))
      put_in_order(bumps_, {player.who, now, *at, player.feet, eye, height_of(player.stance), kUnmistakable});
  }
}

void Touch::feel(const Sources& sources, Tick now, Sample& sample) {
  for (const Sound& contact : contacts_) {
    if (sources.lives(contact.target)) sample.sounds.push_back(contact);
  }
  for (Sighting& bump : bumps_) {
    bump.tick = now;
    if (sources.lives(bump.target)) put_in_order(sample.sightings, bump);
  }
  reset();
}

}  // namespace lastseen
