#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/evidence.h"
#include "core/preset.h"

namespace lastseen {

/// One sample of an enemy's senses.
struct Look {
  double t = 0;
  /// The time that it stands for: half way to the samples on either side.
  double from_s = 0;
  double to_s = 0;
  Sensor sensor;
  /// Into `Patrols::doors`.
  size_t doors = 0;
};

struct Watcher {
  const Preset* preset = nullptr;
  /// By time. None for an enemy who takes no notice of the player.
  std::vector<Look> looks;
};

/// How the doors stand from a time on.
struct DoorState {
  double from_s = 0;
  /// Sorted.
  std::vector<size_t> shut;
};

/// `states` are by time, and start at 0.
inline const DoorState& doors_at(std::span<const DoorState> states, double t) {
  return *std::prev(std::ranges::upper_bound(states, std::max(0.0, t), {}, &DoorState::from_s));
}

/// Where the enemies will look if nobody disturbs them: as it was recorded, or as a player expects it.
struct Patrols {
  Clock clock;
  double horizon_s = 0;
  /// One for each enemy.
  std::vector<Watcher> watchers;
  /// By time; never empty.
  std::vector<DoorState> doors{1};

  /// Whether any enemy can glimpse, hear or touch a player without that being a detection.
  bool may_notice_undetected() const {
    return std::ranges::any_of(watchers, [](const Watcher& each) {
      const PerceptionSettings& senses = each.preset->perception;
      return each.preset->awareness.enabled || senses.footstep_loudness > 0 || senses.touch_range_m > 0;
    });
  }
};

}  // namespace lastseen
