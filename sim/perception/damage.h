#pragma once

#include "core/preset.h"
#include "perception/sources.h"

namespace lastseen {

/// An event with no range and no team filter: the next sample gives the attacker's cell (E5).
class Damage {
 public:
  explicit Damage(const PerceptionSettings& settings) : settings_(settings) {}

  void suffer(const Noise& attacker) { attackers_.push_back(attacker); }
  void feel(const Sources& sources, Sample& sample) {
    for (const Noise& attacker : attackers_) {
      if (!attacker.by_enemy && !sources.lives(attacker.source)) continue;
      (attacker.by_enemy ? sample.commotions : sample.sounds)
          .push_back(attacker.blurred(settings_.hearing_cell_m, Sound::Sense::Damage));
    }
    reset();
  }
  void reset() { attackers_.clear(); }

 private:
  const PerceptionSettings& settings_;
  std::vector<Noise> attackers_;
};

}  // namespace lastseen
