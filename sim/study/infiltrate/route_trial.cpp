#include "study/infiltrate/route_trial.h"

#include <algorithm>

#include "core/rounding.h"
#include "run/run.h"
#include "run/undisturbed.h"

namespace lastseen {
namespace {

PlayerPath as_written(const PlayerPath& path) {
  PlayerPath rounded;
  for (const Waypoint& point : path.waypoints) {
    const Waypoint typed{round_for_output(point.t),
                         {round_for_output(point.at.x), round_for_output(point.at.y), round_for_output(point.at.z)},
                         point.stance};
    if (!rounded.waypoints.empty() && rounded.waypoints.back().t == typed.t) rounded.waypoints.pop_back();
    rounded.waypoints.push_back(typed);
  }
  return rounded;
}

}  // namespace

double TriedRoute::length_m() const {
  double metres = 0;
  for (size_t point = 1; point < path.waypoints.size(); ++point)
    metres += distance(path.waypoints[point - 1].at, path.waypoints[point].at);
  return metres;
}

RouteTrial::RouteTrial(const PatrolSurvey& survey, Simulator& simulator, std::optional<size_t> without)
    : survey_(survey),
      simulator_(simulator),
      world_(survey.world_in(simulator)),
      graph_(*world_, survey.player),
      planner_(graph_, survey.patrols, survey.table(), *world_),
      scenario_(without_players(survey.scenario(), survey.patrols.horizon_s)),
      presets_(survey.spec.presets) {
  scenario_.players = {survey.player};
  scenario_.players.front().style.reset();
  if (const double start_s = survey.player.start_s; start_s > 0) {
    scenario_.events.insert(std::ranges::lower_bound(scenario_.events, start_s, {}, &ScriptedEvent::t),
                            {start_s, PresenceEvent{player_actor(0), true}});
  }
  if (!without) return;
  PerceptionSettings& senses = presets_[*without].perception;
  senses.sight_range_m = senses.lose_sight_range_m = senses.footstep_loudness = senses.touch_range_m = 0;
  senses.zones.clear();
}

TriedRoute RouteTrial::play(const Itinerary& itinerary) {
  TriedRoute route{.path = as_written(itinerary.path(graph_)), .leave_s = itinerary.leave_s()};
  scenario_.players.front().path = std::make_shared<const PlayerPath>(route.path);
  const RunResult result = Run(simulator_, scenario_, presets_, survey_.seed, Detail::Metrics).finish();
  route.fate = result.fates.front().value();
  if (!result.arrivals.empty()) route.arrival_s = result.clock.seconds(result.arrivals.front().tick);
  route.in_sight_s = result.clock.seconds(result.tallies.in_sight);
  for (const Encounter& encounter : result.encounters) {
    if (encounter.first_sight) route.seen_by.push_back(static_cast<size_t>(encounter.enemy));
  }
  return route;
}

void RouteTrial::measure_window(const Itinerary& itinerary, TriedRoute& route) {
  const Edge early = edge_toward(itinerary, itinerary.start_s - itinerary.leave_s());
  const Edge late = edge_toward(itinerary, survey_.patrols.horizon_s - route.arrival_s.value());
  route.earliest_s = route.leave_s + early.shift_s;
  route.latest_s = route.leave_s + late.shift_s;
  // One that sets off at once cannot start earlier, but it can still leave a wait on the way too soon.
  const auto has_wait = [](const Hop& hop, const Hop& next) { return next.leave_s > hop.arrive_s + kRounding; };
  constexpr double kTooSoonS = 1;
  const bool waits = std::ranges::adjacent_find(itinerary.hops, has_wait) != itinerary.hops.end();
  const Edge soon = !early.moment && waits && early.shift_s > -kTooSoonS ? edge_toward(itinerary, -kTooSoonS) : early;
  route.tightest = soon.moment && (!late.moment || -soon.shift_s < late.shift_s) ? soon.moment : late.moment;
}

RouteTrial::Edge RouteTrial::edge_toward(const Itinerary& itinerary, double most_s) {
  // Unlike the usual intervals, so that the shifts fall differently between the enemies' samples.
  constexpr double kStepS = 0.11;
  constexpr double kFineUpToS = 10;
  bool needed_a_run = false;
  const auto failure_at = [&](double shift_s) -> std::optional<Edge> {
    if (!is_in_time_for_doors(itinerary.hops, graph_, survey_.patrols, 0, shift_s)) return Edge{shift_s};
    std::optional<Violation> violation = planner_.check(itinerary, {}, shift_s).violation;
    needed_a_run = violation.has_value();
    if (!violation) return std::nullopt;
    // To be heard or suspected is not yet to be detected.
    Itinerary shifted = itinerary;
    shifted.shift(shift_s);
    if (play(shifted).fate == Fate::Ghosted) return std::nullopt;
    violation->t -= shift_s;
    return Edge{shift_s, TightestMoment{*violation, shift_s}};
  };
  for (double good_s = 0; std::abs(good_s) < std::abs(most_s);) {
    const double step_s = kStepS * (std::abs(good_s) < kFineUpToS ? 1 : 2) * (needed_a_run ? 2 : 1);
    double next_s = std::copysign(std::min(std::abs(good_s) + step_s, std::abs(most_s)), most_s);
    std::optional<Edge> failure = failure_at(next_s);
    if (!failure) {
      good_s = next_s;
      continue;
    }
    while (std::abs(next_s - good_s) > 0.03) {
      const double middle_s = (good_s + next_s) / 2;
      const std::optional<Edge> nearer = failure_at(middle_s);
      (nearer ? next_s : good_s) = middle_s;
      if (nearer) failure = nearer;
    }
    return {good_s, failure->moment};
  }
  return {most_s};
}

}  // namespace lastseen
