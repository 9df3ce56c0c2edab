#include "study/generate/rounds.h"

#include <algorithm>

namespace lastseen {
namespace {

bool has_look_that(bool sees, const Patrols& patrols, size_t enemy, Vec3 feet, double from_s, double to_s,
                   World& world) {
  const Watcher& watcher = patrols.watchers[enemy];
  const World::Kept kept(world);
  WatcherSenses senses(patrols, watcher, {}, world);
  return std::ranges::any_of(watcher.spans_between(from_s, to_s), [&](const LookSpan& span) {
    const Look& look = watcher.look_in(span);
    const Exposure exposure = world.level().geometry().exposure_at(feet, patrols.lightings[look.lighting]);
    return senses.sees(look, {.feet = feet, .visibility = exposure.visibility}).has_value() == sees;
  });
}

}  // namespace

double round_s(const Watcher& watcher) {
  // Rounds may differ a little, so only what is well clear of all before counts as new.
  constexpr double kNewM = 1.5;
  constexpr double kNewDeg = 70;
  std::vector<const Sensor*> known;
  double last_new_s = 0;
  for (const LookSpan& span : watcher.timeline) {
    const Look& look = watcher.look_in(span);
    const auto is_alike = [&](const Sensor* other) {
      return distance(other->feet, look.sensor.feet) < kNewM &&
             dot(other->facing, look.sensor.facing) > cos_deg(kNewDeg);
    };
    if (std::ranges::any_of(known, is_alike)) continue;
    known.push_back(&look.sensor);
    last_new_s = std::max(0.0, span.from_s);
  }
  const auto has_turned = [&](const Look& look) { return look.sensor.facing != watcher.looks.front().sensor.facing; };
  const auto has_moved = [&](const Look& look) { return look.sensor.feet != watcher.looks.front().sensor.feet; };
  constexpr double kPanS = 30;
  return std::ranges::any_of(watcher.looks, has_moved)    ? last_new_s + 1
         : std::ranges::any_of(watcher.looks, has_turned) ? kPanS
                                                          : 0;
}

const Look* look_from(const Watcher& watcher, double t) {
  const std::span<const LookSpan> spans = watcher.spans_between(t, kInfinity);
  return spans.empty() ? nullptr : &watcher.look_in(spans.front());
}

bool sees_at_some_time(const Patrols& patrols, size_t enemy, Vec3 feet, double from_s, double to_s, World& world) {
  return has_look_that(true, patrols, enemy, feet, from_s, to_s, world);
}

bool sees_all_the_time(const Patrols& patrols, size_t enemy, Vec3 feet, double from_s, double to_s, World& world) {
  return !has_look_that(false, patrols, enemy, feet, from_s, to_s, world);
}

}  // namespace lastseen
