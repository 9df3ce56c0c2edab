#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/evidence.h"
#include "core/preset.h"
#include "core/zone.h"
#include "world/geometry.h"

namespace lastseen {

/// How an enemy's senses stand at some moment, whether or not it takes a sample then.
struct Look {
  Sensor sensor;
  /// Into `Patrols::doors`.
  size_t doors = 0;
  /// Into `Patrols::lightings`.
  size_t lighting = 0;
  /// As `World::movers_s`. Unset if no mover ever comes within its sight.
  std::optional<double> movers_s{};
};

/// A stretch of time, and the look that stands for it.
struct LookSpan {
  double from_s = 0;
  double to_s = 0;
  /// Into `Watcher::looks`.
  size_t look = 0;
};

struct Watcher {
  const Preset* preset = nullptr;
  std::vector<Look> looks;
  /// By time. Empty for an enemy who takes no notice of the player.
  std::vector<LookSpan> timeline;
  /// The longest between two of its samples.
  double interval_s = 0;
  /// Whether a sound or a suspicion takes it from its routine.
  bool reacts = true;
  bool has_body = false;

  const Look& look_in(const LookSpan& span) const { return looks[span.look]; }
  std::span<const LookSpan> spans_between(double from_s, double to_s) const {
    const auto first = std::ranges::lower_bound(timeline, from_s, {}, &LookSpan::to_s);
    return {first, std::max(first, std::ranges::upper_bound(timeline, to_s, {}, &LookSpan::from_s))};
  }
  bool minds_sounds() const { return reacts && preset->behaviour.on_sound != Response::Ignore; }
  bool minds_footsteps() const {
    return (minds_sounds() || preset->perception.footsteps_detect) && preset->perception.footstep_loudness > 0;
  }
  bool minds_touch() const { return minds_sounds() && preset->perception.touch_range_m > 0; }
};

/// How the doors stand from a time on.
struct DoorState {
  double from_s = 0;
  // Sorted.
  std::vector<size_t> shut;
  /// Those that players may open.
  std::vector<size_t> openable{};

  bool is_locked(size_t door) const {
    return std::ranges::binary_search(shut, door) && !std::ranges::binary_search(openable, door);
  }
};

inline DoorState doors_at_start(std::span<const Door> doors) {
  DoorState state;
  for (size_t door = 0; door < doors.size(); ++door) {
    if (!doors[door].open) state.shut.push_back(door);
    if (doors[door].opens_for_players()) state.openable.push_back(door);
  }
  return state;
}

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
  /// The longest that one look stands for while its enemy moves.
  double between_looks_s = 0;
  /// Each that any look has; never empty.
  std::vector<Lighting> lightings{1};
  /// Whether the scenario has a changing level. The doors and the movers then keep a time of their own, which no shift
  /// of the looks stands for.
  bool level_changes = false;
  /// From when to when a search minds the movers.
  Range movers_s{0, 0};

  /// The doors that are shut all the time, and that players may never open.
  std::vector<size_t> always_locked() const {
    std::vector<size_t> locked = doors.front().shut;
    for (const DoorState& state : doors) std::erase_if(locked, [&](size_t door) { return !state.is_locked(door); });
    return locked;
  }
  /// Whether a player can take any enemy from its routine without being detected.
  bool may_be_disturbed() const {
    return std::ranges::any_of(watchers, [&](const Watcher& each) {
      return each.preset->awareness.enabled || each.minds_footsteps() || each.minds_touch() ||
             (level_changes && each.minds_sounds());
    });
  }
};

}  // namespace lastseen
