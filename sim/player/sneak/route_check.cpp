#include "player/sneak/route_check.h"

#include <algorithm>

#include "player/footsteps.h"

namespace lastseen {
namespace {

/// The body's slack bridges the gap between two points.
size_t pieces_of(const Waypoint& from, const Waypoint& to) {
  constexpr double kBetweenPointsM = 0.2;
  return static_cast<size_t>(std::ceil(distance(from.at, to.at) / kBetweenPointsM));
}

/// One enemy's meter at one shift, if its samples fall as badly as they can.
struct WorstMeter {
  double value = 0;
  double cost_per_s = 0;
  double seen_until_s = -kInfinity;
  /// After a violation it rests, so that the next one is somewhere else.
  double resting_until_s = -kInfinity;

  /// Returns the time by which it is full, if it fills.
  std::optional<double> see(double from_s, double to_s, double new_cost_per_s, const Watcher& watcher,
                            const Stealth& stealth) {
    constexpr double kFull = 0.97;
    from_s = std::max(from_s, seen_until_s);
    if (to_s < from_s) return std::nullopt;
    // It goes on rising until the sample after the last one that saw.
    const double gap_s = std::min(from_s - seen_until_s, 1e6);
    const double cooled_s = std::max(0.0, gap_s - watcher.interval_s - watcher.preset->awareness.remember_s);
    value = std::max(
        0.0, value + std::min(gap_s, watcher.interval_s) * cost_per_s - cooled_s * stealth.refund_per_s(watcher));
    cost_per_s = new_cost_per_s;
    const double full_s = from_s + std::max(0.0, (kFull - value) / cost_per_s - watcher.interval_s);
    value += (to_s - from_s) * cost_per_s;
    seen_until_s = to_s;
    return value + watcher.interval_s * cost_per_s > kFull ? std::optional(full_s) : std::nullopt;
  }
};

}  // namespace

const RouteCheck::Leg& RouteCheck::leg_between(const Waypoint& from, const Waypoint& to, std::array<Range, 2> times) {
  const double speed_mps = to.t > from.t ? horizontal_distance(from.at, to.at) / (to.t - from.t) : 0;
  const double loudness = std::round(footstep_loudness(speed_mps, from.stance) * 1000) / 1000;
  Leg& leg = legs_[{from.at.x, from.at.y, from.at.z, to.at.x, to.at.y, to.at.z, height_of(from.stance), loudness}];
  const auto covers = [&](size_t end) {
    return leg.known[end].min <= times[end].min && times[end].max <= leg.known[end].max;
  };
  if (covers(0) && covers(1)) return leg;
  constexpr double kSpareS = 0.4;
  for (Range& range : times) range = {range.min - kSpareS, range.max + kSpareS};
  leg = {times};
  const size_t pieces = pieces_of(from, to);
  const double piece_s = pieces == 0 ? 0 : (to.t - from.t) / static_cast<double>(pieces);
  for (size_t point = 0; point <= pieces; ++point) {
    const double share = pieces == 0 ? 0 : static_cast<double>(point) / static_cast<double>(pieces);
    const double from_s = times[0].min + (times[1].min - times[0].min) * share - piece_s;
    const double to_s = pieces == 0 ? times[1].max : times[0].max + (times[1].max - times[0].max) * share + piece_s;
    for (size_t enemy = 0; enemy < patrols_.watchers.size(); ++enemy) {
      for (const WatchInterval& interval :
           finder_.at(lerp(from.at, to.at, share), from.stance, loudness, enemy, from_s, to_s))
        leg.notices.push_back({point, enemy, interval});
    }
  }
  return leg;
}

std::vector<Violation> RouteCheck::violations(const PlayerPath& path, const Stealth& stealth, double from_s,
                                              double to_s) {
  const double least_s = from_s - margin_.timing_s();
  const double most_s = to_s + margin_.timing_s();
  // Each meter stands for the shifts in one step.
  const double steps = std::max(1.0, std::ceil((most_s - least_s) / kShiftStepS - 1e-6));
  const double step_s = (most_s - least_s) / steps;
  const auto step_of = [&](double shift_s) {
    return static_cast<size_t>(std::clamp((shift_s - least_s) / std::max(step_s, kRounding), 0.0, steps - 1));
  };
  std::vector<std::vector<WorstMeter>> meters(patrols_.watchers.size());
  std::vector<Violation> found;
  const std::vector<Waypoint>& points = path.waypoints;
  const double start_s = points.front().t - margin_.timing_s();
  for (size_t index = 0; index + 1 < points.size(); ++index) {
    const Waypoint& from = points[index];
    const Waypoint& to = points[index + 1];
    const auto pieces = static_cast<double>(pieces_of(from, to));
    const Leg& leg = leg_between(
        from, to, {{{index == 0 ? start_s : from.t + least_s, from.t + most_s}, {to.t + least_s, to.t + most_s}}});
    for (const auto& [point, enemy, interval] : leg.notices) {
      const Watcher& watcher = patrols_.watchers[enemy];
      const double cost_per_s = stealth.cost_per_s(watcher, interval.sense, interval.rise_per_s);
      const bool gradual = cost_per_s < kInfinity;
      if (!stealth.must_avoid(enemy) || cost_per_s == 0 || (gradual && interval.sense != Sense::Sight)) continue;
      // A point stands for half of the way to the next. Where one glimpse is enough, it stands for all of it.
      const auto time_at = [&](double piece) {
        return from.t + (to.t - from.t) * std::clamp(piece / pieces, 0.0, 1.0);
      };
      const auto piece = static_cast<double>(point);
      const double first_s = pieces == 0 ? from.t : time_at(piece - (gradual ? 0.5 : 1));
      const double last_s = pieces == 0 ? to.t : time_at(piece + (gradual ? 0.5 : 1));
      const double soonest_s = interval.from_s - last_s;
      const double latest_s = index > 0 ? interval.to_s - first_s : interval.to_s < start_s ? -kInfinity : kInfinity;
      if (soonest_s > most_s || latest_s < least_s) continue;
      meters[enemy].resize(static_cast<size_t>(steps));
      for (size_t step = step_of(soonest_s); step <= step_of(latest_s); ++step) {
        WorstMeter& meter = meters[enemy][step];
        const double shift_s = least_s + step_s * static_cast<double>(step);
        const double seen_from_s =
            std::max(index == 0 ? start_s - shift_s : first_s, interval.from_s - shift_s - step_s);
        if (seen_from_s < meter.resting_until_s) continue;
        const std::optional<double> t =
            gradual ? meter.see(seen_from_s, std::min(last_s, interval.to_s - shift_s), cost_per_s, watcher, stealth)
                    : seen_from_s;
        if (!t) continue;
        constexpr double kRestS = 0.6;
        meter = {.resting_until_s = std::max(*t, last_s) + kRestS};
        const double share = pieces == 0 ? 0 : piece / pieces;
        found.push_back({pieces == 0 ? std::clamp(*t, from.t, to.t) : time_at(piece), enemy, interval.sense,
                         lerp(from.at, to.at, share), shift_s + step_s / 2, gradual});
      }
    }
  }
  std::ranges::stable_sort(found, {}, &Violation::t);
  return found;
}

double attention_drawn(const Patrols& patrols, const Intruder& intruder, World& world, const PlayerPath& path,
                       double from_s, double to_s) {
  constexpr double kLongestLookS = 0.41;
  const Stealth anything{Stealth::Limit::None};
  const Geometry& geometry = world.level().geometry();
  const World::Kept kept(world);
  double attention = 0;
  for (const Watcher& watcher : patrols.watchers) {
    WatcherSenses senses(patrols, watcher, {}, world);
    size_t cursor = 0;
    size_t step_cursor = 0;
    std::optional<Footstep> step = watcher.minds_footsteps() ? next_footstep(path, from_s, step_cursor) : std::nullopt;
    const auto add_look = [&](const Look& look, double t, double lasts_s) {
      const Lighting& lighting = patrols.lightings[look.lighting];
      for (; step && step->t <= t + kRounding; step = next_footstep(path, step->t, step_cursor)) {
        const double loudness = step->loudness * geometry.exposure_at(step->at, lighting).noise *
                                crouch_factor(watcher.preset->perception, step->low_share);
        if (loudness > kRounding && senses.hears(look, step->at, loudness))
          attention += anything.cost_per_s(watcher, Sense::Hearing, 0) * kFootstepIntervalS;
      }
      const Waypoint here = path.at(t, cursor);
      const PlayerState player =
          intruder.state_at(here.at, here.stance, geometry.exposure_at(here.at, lighting).visibility);
      if (const std::optional<double> rise_per_s = senses.sees(look, player))
        attention += anything.cost_per_s(watcher, Sense::Sight, *rise_per_s) * lasts_s;
      if (senses.touches(look, here.at) || senses.bumps(look, here.at, intruder.radius_m))
        attention += anything.cost_per_s(watcher, Sense::Touch, 0) * lasts_s;
    };
    for (const LookSpan& span : watcher.spans_between(from_s, to_s)) {
      const int pieces = static_cast<int>(std::ceil((span.to_s - span.from_s) / kLongestLookS));
      for (int piece = 0; piece < pieces; ++piece) {
        const double lasts_s = (span.to_s - span.from_s) / pieces;
        const double t = span.from_s + (piece + 0.5) * lasts_s;
        if (t >= from_s - 1e-6 && t < to_s) add_look(watcher.look_in(span), t, lasts_s);
      }
    }
  }
  return attention;
}

}  // namespace lastseen
