#include "study/generate/rounds.h"

#include <algorithm>

namespace lastseen {
namespace {

bool has_look_that(bool sees, const Patrols& patrols, size_t enemy, Vec3 feet, double from_s, double to_s,
                   World& world) {
  const Watcher& watcher = patrols.watchers[enemy];
  WatcherSenses onlooker(patrols, watcher, world);
  const PlayerState player{.feet = feet, .visibility = world.visibility_at(feet)};
  return std::any_of(std::ranges::lower_bound(watcher.looks, from_s, {}, &Look::t),
                     std::ranges::upper_bound(watcher.looks, to_s, {}, &Look::t),
                     [&](const Look& look) { return onlooker.sees(look, player).has_value() == sees; });
}

}  // namespace

double round_s(const Watcher& watcher) {
  // Samples fall a little differently on each round, so only what is well clear of all before counts as new.
  constexpr double kNewM = 1.5;
  constexpr double kNewDeg = 70;
  std::vector<const Sensor*> known;
  double last_new_s = 0;
  for (const Look& look : watcher.looks) {
    const auto is_alike = [&](const Sensor* other) {
      return distance(other->feet, look.sensor.feet) < kNewM &&
             dot(other->facing, look.sensor.facing) > cos_deg(kNewDeg);
    };
    if (std::ranges::any_of(known, is_alike)) continue;
    known.push_back(&look.sensor);
    last_new_s = look.t;
  }
  const auto has_turned = [&](const Look& look) { return look.sensor.facing != watcher.looks.front().sensor.facing; };
  const auto has_moved = [&](const Look& look) { return look.sensor.feet != watcher.looks.front().sensor.feet; };
  constexpr double kPanS = 30;
  return std::ranges::any_of(watcher.looks, has_moved)    ? last_new_s + 1
         : std::ranges::any_of(watcher.looks, has_turned) ? kPanS
                                                          : 0;
}

const Look* look_from(const Watcher& watcher, double t) {
  const auto look = std::ranges::lower_bound(watcher.looks, t, {}, &Look::t);
  return look == watcher.looks.end() ? nullptr : &*look;
}

bool sees_at_some_time(const Patrols& patrols, size_t enemy, Vec3 feet, double from_s, double to_s, World& world) {
  return has_look_that(true, patrols, enemy, feet, from_s, to_s, world);
}

bool sees_all_the_time(const Patrols& patrols, size_t enemy, Vec3 feet, double from_s, double to_s, World& world) {
  return !has_look_that(false, patrols, enemy, feet, from_s, to_s, world);
}

}  // namespace lastseen
