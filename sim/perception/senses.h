#pragma once

#include "perception/hearing.h"
#include "perception/sight.h"
#include "perception/touch.h"

namespace lastseen {

/// All of one enemy's senses.
struct Senses {
  Senses(int enemy, const Preset& preset, World& world, TeamFilter teams)
      : sight(preset.perception, world, teams),
        hearing(enemy, preset.perception, world, teams),
        touch(preset, world, teams) {}

  /// Null if `rays_left` ran out; the next call then goes on with the same sample.
  const Sample* take_sample(const Sensor& sensor, Tick now, const Sources& sources, std::int64_t& rays_left) {
    if (!sight.under_way()) sample.clear();
    if (!sight.look(sensor, now, sources, rays_left, sample)) return nullptr;
    // The most exact comes last, as it is the one that is remembered.
    hearing.listen(sensor, now, sources, sample);
    for (const Noise& attacker : attackers) {
      if (attacker.by_enemy || sources.lives(attacker.source))
        hearing.add_cell_of(attacker, Sound::Sense::Damage, sample);
    }
    attackers.clear();
    touch.feel(sources, now, sample);
    return &sample;
  }

  /// For a new lifetime.
  void restart(const Sources& sources) {
    sight.reset();
    hearing.skip(sources);
    attackers.clear();
    touch.reset();
  }

  Sight sight;
  Hearing hearing;
  /// Damage has no range and no team filter: the next sample gives each attacker's cell (E5).
  std::vector<Noise> attackers;
  Touch touch;
  Sample sample;
};

}  // namespace lastseen
