#include "player/sneak/route_check.h"

#include <algorithm>

#include "player/footsteps.h"

namespace lastseen {
namespace {

/// One enemy's side of a check.
class EnemyCheck {
 public:
  EnemyCheck(const Patrols& patrols, size_t enemy, const Intruder& intruder, World& world, const PlayerPath& path,
             const Stealth& stealth, double shift_s)
      : patrols_(patrols),
        enemy_(enemy),
        watcher_(patrols.watchers[enemy]),
        intruder_(intruder),
        geometry_(world.level().geometry()),
        path_(path),
        stealth_(stealth),
        shift_s_(shift_s),
        senses_(patrols, watcher_, world) {}

  void watch(double from_s, double to_s, RouteCheck& check) {
    std::optional<Footstep> step =
        senses_.minds_footsteps() ? next_footstep(path_, from_s - std::max(0.0, shift_s_), step_cursor_) : std::nullopt;
    const auto time_of = [&](const Footstep& each) {
      return patrols_.clock.seconds(patrols_.clock.ticks(each.t + shift_s_));
    };
    for (auto look = std::ranges::lower_bound(watcher_.looks, from_s - kRounding, {}, &Look::t);
         look != watcher_.looks.end() && look->t < to_s; ++look) {
      if (stealth_.limit != Stealth::Limit::None && check.violation && check.violation->t <= look->t) return;
      for (; step && time_of(*step) <= look->t + kRounding; step = next_footstep(path_, step->t, step_cursor_)) {
        const double loudness = step->loudness * geometry_.exposure_at(step->at).noise;
        if (loudness > kRounding && senses_.hears(*look, step->at, loudness))
          notice({time_of(*step), enemy_, WatchInterval::Sense::Hearing, step->at}, 0, kFootstepIntervalS, check);
      }
      const Waypoint here = path_.at(look->t - shift_s_, cursor_);
      const double lasts_s = look->to_s - look->from_s;
      const PlayerState player{.feet = here.at,
                               .stance = here.stance,
                               .noticeability = intruder_.noticeability,
                               .visibility = geometry_.exposure_at(here.at).visibility};
      if (const std::optional<double> rise_per_s = senses_.sees(*look, player))
        notice({look->t, enemy_, WatchInterval::Sense::Sight, here.at}, *rise_per_s, lasts_s, check);
      if (senses_.minds_touch() && senses_.touches(*look, here.at))
        notice({look->t, enemy_, WatchInterval::Sense::Touch, here.at}, 0, lasts_s, check);
    }
  }

 private:
  void notice(const Violation& moment, double rise_per_s, double lasts_s, RouteCheck& check) {
    const Preset& preset = *watcher_.preset;
    const double cost = stealth_.cost_per_s(preset, moment.sense, rise_per_s) * lasts_s;
    const double cooled_s = std::max(0.0, moment.t - noticed_until_s_ - preset.awareness.remember_s);
    meter_ = std::max(0.0, meter_ - cooled_s * stealth_.refund_per_s(preset)) + cost;
    noticed_until_s_ = moment.t + lasts_s;
    check.cost += cost;
    const double allowed = stealth_.limit == Stealth::Limit::None ? 0 : stealth_.share;
    if (meter_ > allowed && (!check.violation || moment.t < check.violation->t)) check.violation = moment;
  }

  const Patrols& patrols_;
  size_t enemy_;
  const Watcher& watcher_;
  const Intruder& intruder_;
  const Geometry& geometry_;
  const PlayerPath& path_;
  const Stealth& stealth_;
  double shift_s_;
  WatcherSenses senses_;
  size_t cursor_ = 0;
  size_t step_cursor_ = 0;
  double meter_ = 0;
  double noticed_until_s_ = 0;
};

}  // namespace

RouteCheck check_route(const Patrols& patrols, const Intruder& intruder, World& world, const PlayerPath& path,
                       const Stealth& stealth, double from_s, double to_s, double shift_s) {
  RouteCheck check;
  for (size_t enemy = 0; enemy < patrols.watchers.size(); ++enemy) {
    if (enemy != stealth.without && !patrols.watchers[enemy].looks.empty())
      EnemyCheck(patrols, enemy, intruder, world, path, stealth, shift_s).watch(from_s, to_s, check);
  }
  return check;
}

}  // namespace lastseen
