#include "player/sneak/route_planner.h"

#include <algorithm>

#include "player/footsteps.h"

namespace lastseen {

RouteCheck check_route(const Patrols& patrols, const Intruder& intruder, World& world, const PlayerPath& path,
                       const Stealth& stealth, double from_s, double to_s, double shift_s) {
  using Sense = WatchInterval::Sense;
  const Geometry& geometry = world.level().geometry();
  const bool limited = stealth.limit != Stealth::Limit::None;
  const auto time_of = [&](const Footstep& each) {
    return patrols.clock.seconds(patrols.clock.ticks(each.t + shift_s));
  };
  RouteCheck check;
  for (size_t enemy = 0; enemy < patrols.watchers.size(); ++enemy) {
    const Watcher& watcher = patrols.watchers[enemy];
    if (enemy == stealth.without || watcher.looks.empty()) continue;
    double meter = 0;
    double noticed_until_s = 0;
    const auto notice = [&](double t, Sense sense, Vec3 at, double rise_per_s, double lasts_s) {
      const Preset& preset = *watcher.preset;
      const double cost = stealth.cost_per_s(preset, sense, rise_per_s) * lasts_s;
      const double cooled_s = std::max(0.0, t - noticed_until_s - preset.awareness.remember_s);
      meter = std::max(0.0, meter - cooled_s * stealth.refund_per_s(preset)) + cost;
      noticed_until_s = t + lasts_s;
      check.cost += cost;
      if (meter > (limited ? stealth.share : 0) && (!check.violation || t < check.violation->t))
        check.violation = {t, enemy, sense, at};
    };

    WatcherSenses senses(patrols, watcher, world);
    size_t cursor = 0;
    size_t step_cursor = 0;
    std::optional<Footstep> step =
        senses.minds_footsteps() ? next_footstep(path, from_s - std::max(0.0, shift_s), step_cursor) : std::nullopt;
    for (auto look = std::ranges::lower_bound(watcher.looks, from_s - kRounding, {}, &Look::t);
         look != watcher.looks.end() && look->t < to_s; ++look) {
      if (limited && check.violation && check.violation->t <= look->t) break;
      for (; step && time_of(*step) <= look->t + kRounding; step = next_footstep(path, step->t, step_cursor)) {
        const double loudness = step->loudness * geometry.exposure_at(step->at).noise;
        if (loudness > kRounding && senses.hears(*look, step->at, loudness))
          notice(time_of(*step), Sense::Hearing, step->at, 0, kFootstepIntervalS);
      }
      const Waypoint here = path.at(look->t - shift_s, cursor);
      const double lasts_s = look->to_s - look->from_s;
      const PlayerState player{.feet = here.at,
                               .stance = here.stance,
                               .noticeability = intruder.noticeability,
                               .visibility = geometry.exposure_at(here.at).visibility};
      if (const std::optional<double> rise_per_s = senses.sees(*look, player))
        notice(look->t, Sense::Sight, here.at, *rise_per_s, lasts_s);
      if (senses.minds_touch() && senses.touches(*look, here.at)) notice(look->t, Sense::Touch, here.at, 0, lasts_s);
    }
  }
  return check;
}

bool is_in_time_for_doors(std::span<const Hop> hops, const RouteGraph& graph, const Patrols& patrols, double later_s,
                          double shift_s) {
  const std::vector<DoorState>& states = patrols.doors;
  for (const Hop& hop : hops) {
    if (!hop.step || hop.step->gate < 0) continue;
    auto state =
        std::prev(std::ranges::upper_bound(states, std::max(0.0, hop.leave_s + shift_s), {}, &DoorState::from_s));
    for (; state != states.end() && state->from_s <= hop.arrive_s + shift_s + later_s; ++state) {
      if (graph.is_barred(*hop.step, state->shut)) return false;
    }
  }
  return true;
}

std::optional<Itinerary> RoutePlanner::find(const RouteQuery& query, const Stealth& stealth, double later_s) {
  constexpr int kMostRepairs = 60;
  RouteQuery in_time = query;
  in_time.horizon_s -= later_s;
  Hazards hazards(graph_, patrols_, table_, finder_, world_, stealth, later_s);
  for (int repairs = 0; repairs <= kMostRepairs; ++repairs) {
    std::optional<Itinerary> found = search_safe_intervals(graph_, patrols_, hazards, in_time);
    if (!found || stealth.limit == Stealth::Limit::None) return found;
    const std::optional<Violation> violation = first_violation(*found, stealth, later_s);
    if (!violation) return found;
    // The grid has missed something between two places, such as a slit of sight. The next search knows of it.
    const auto hop = std::ranges::lower_bound(found->hops, violation->t, {}, &Hop::arrive_s);
    if (hop == found->hops.end()) break;
    const int from = hop == found->hops.begin() ? graph_.start() : std::prev(hop)->to;
    violation->t < hop->leave_s
        ? hazards.bar_waiting(from, violation->t)
        : hazards.add_point(from, hop->to, violation->at, hop->step && hop->step->low, violation->t);
  }
  return std::nullopt;
}

void RoutePlanner::straighten(Itinerary& itinerary, const Stealth& stealth, double later_s) {
  const auto cost_of = [&](const Itinerary& route) { return check(route, stealth).cost; };
  const double most_cost = stealth.limit == Stealth::Limit::None ? cost_of(itinerary) + kRounding : 0;
  lastseen::straighten(itinerary, graph_, world_, [&](const Itinerary& changed) {
    return is_in_time_for_doors(changed.hops, graph_, patrols_, later_s) &&
           (stealth.limit == Stealth::Limit::None ? cost_of(changed) <= most_cost
                                                  : !first_violation(changed, stealth, later_s));
  });
}

std::optional<Itinerary> RoutePlanner::least_seen(RouteQuery query) {
  constexpr Stealth kAnything{Stealth::Limit::None};
  if (query.attention_penalty_s == 0 && !patrols_.watchers.empty()) query.attention_penalty_s = 100;
  std::optional<Itinerary> found = find(query, kAnything);
  if (found) straighten(*found, kAnything);
  return found;
}

RouteCheck RoutePlanner::check(const Itinerary& itinerary, const Stealth& stealth, double shift_s) {
  return check_route(patrols_, graph_.intruder(), world_, itinerary.path(graph_), stealth, itinerary.start_s,
                     itinerary.arrive_s() + shift_s, shift_s);
}

std::optional<Violation> RoutePlanner::first_violation(const Itinerary& itinerary, const Stealth& stealth,
                                                       double later_s) {
  // An odd spacing, so that the shifts fall differently between the enemies' samples.
  constexpr double kBetweenShiftsS = 0.11;
  constexpr double kMostShifts = 40;
  const int shifts = static_cast<int>(std::min(std::ceil(later_s / kBetweenShiftsS), kMostShifts));
  for (int shift = 0; shift <= shifts; ++shift) {
    const double shift_s = shift == 0 ? 0 : later_s * shift / shifts;
    if (std::optional<Violation> violation = check(itinerary, stealth, shift_s).violation) {
      violation->t -= shift_s;
      return violation;
    }
  }
  return std::nullopt;
}

}  // namespace lastseen
