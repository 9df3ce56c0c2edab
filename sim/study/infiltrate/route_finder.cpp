#include "study/infiltrate/route_finder.h"

#include <algorithm>

#include "player/obstacles.h"
#include "run/undisturbed.h"

namespace lastseen {
namespace {

constexpr double kWindowPrecisionS = 0.1;
constexpr size_t kRunsAtNoMargin = 40;

}  // namespace

RouteFinder::RouteFinder(Heist& heist, Simulator& simulator, HeistPlanner::Lessons known, std::vector<size_t> excused)
    : heist_(heist),
      excused_(std::move(excused)),
      world_(heist.survey.world_in(simulator)),
      trial_(heist.survey, simulator, excused_),
      planner_(
          heist.graph, heist.table, *world_, [this](const PlayerPath& path) { return trial_.patrols_after(path); },
          [this](const PlayerPath& path) {
            const TriedRoute tried = trial_.play(path);
            return tried.fate == Fate::Ghosted && holds_in_runs(tried.path);
          },
          std::move(known)) {}

RouteQuery RouteFinder::query_for(const Stealth& stealth) const {
  return {.start_s = heist_.survey.player.start_s,
          .horizon_s = heist_.survey.patrols.horizon_s,
          .attention_penalty_s = stealth.limit == Stealth::Limit::Undisturbed ? 0.0 : Stealth::kBoldPenaltyS};
}

bool RouteFinder::needs_runs(const Itinerary& itinerary, const Stealth& stealth) const {
  return stealth.limit != Stealth::Limit::Undisturbed || itinerary.has_stages || heist_.survey.patrols.level_changes;
}

bool RouteFinder::holds_in_runs(const PlayerPath& path) {
  return trial_.holds(path, heist_.margin, 0, heist_.margin.steps == 0 ? kRunsAtNoMargin : 120);
}

std::optional<ProvenRoute> RouteFinder::proven(const std::optional<Itinerary>& found, const Stealth& stealth,
                                               double later_s, bool straightened) {
  if (!found) return std::nullopt;
  Itinerary itinerary = *found;
  if (straightened) planner_.straighten(itinerary, stealth, later_s);
  const TriedRoute tried = trial_.play(itinerary.path(heist_.graph));
  // The planner has had one with stages played already.
  if (tried.fate == Fate::Ghosted &&
      (itinerary.has_stages || !needs_runs(itinerary, stealth) || holds_in_runs(tried.path)))
    return ProvenRoute{std::move(itinerary), tried, stealth};
  return straightened ? proven(found, stealth, later_s, false) : std::nullopt;
}

std::optional<ProvenRoute> RouteFinder::any() {
  const auto attempt = [&](const Stealth& stealth, bool thorough) {
    RouteQuery query = query_for(stealth);
    query.any = stealth.limit == Stealth::Limit::Undisturbed;
    query.thorough = thorough;
    return planner_.find(query, stealth);
  };
  const Stealth quiet{.excused = excused_};
  if (std::optional<ProvenRoute> route = proven(attempt(quiet, false), quiet, 0, false)) return route;
  // Throws are slow to try, so with a margin they must leave the guards none the wiser.
  if (!heist_.survey.patrols.may_be_disturbed() || (planner_.may_throw() && heist_.margin.steps > 0))
    return std::nullopt;
  for (const bool thorough : {false, true}) {
    if (thorough && (heist_.margin.steps > 0 || affordable(4, heist_.graph) == 0)) break;
    for (const double share : Stealth::kBoldShares) {
      const Stealth bold{Stealth::Limit::Undetected, share, excused_};
      const std::optional<Itinerary> found = attempt(bold, thorough);
      if (!found) break;
      if (std::optional<ProvenRoute> route = proven(found, bold, 0, true)) return route;
    }
  }
  return std::nullopt;
}

std::optional<ProvenRoute> RouteFinder::by_playing() {
  const PatrolSurvey& survey = heist_.survey;
  const Stealth bold{.limit = Stealth::Limit::Undetected, .excused = excused_};
  const double start_s = survey.player.start_s;
  const double spare_s = survey.patrols.horizon_s - start_s - heist_.graph.seconds_to_go(heist_.graph.start(), 0);
  if (spare_s < 0 || affordable(8, heist_.graph) == 0) return std::nullopt;
  const auto confirmed = [&](const std::optional<PlayerPath>& way) -> std::optional<ProvenRoute> {
    if (!way) return std::nullopt;
    const TriedRoute tried = trial_.play(*way);
    if (tried.fate != Fate::Ghosted ||
        first_obstacle(tried.path, start_s, tried.path.waypoints.back().t, *world_, door_states(survey.scenario())))
      return std::nullopt;
    if (holds_in_runs(tried.path)) return ProvenRoute{.tried = tried, .stealth = bold};
    met_luck_ = true;
    return std::nullopt;
  };
  if (const std::optional<Itinerary> least = least_seen(planner_, query_for({}))) {
    if (std::optional<ProvenRoute> route = confirmed(least->path(heist_.graph))) return route;
  }
  for (const auto& [style, tries] : {std::pair(Style::Rush, 40U), std::pair(Style::Careful, 8U)}) {
    const size_t count = affordable(tries, heist_.graph);
    for (size_t index = 0; index < count; ++index) {
      const double leave_s = start_s + spare_s * static_cast<double>(index) / static_cast<double>(count + 1);
      if (std::optional<ProvenRoute> route = confirmed(trial_.ghosted_way(style, leave_s))) return route;
    }
  }
  return std::nullopt;
}

std::optional<ProvenRoute> RouteFinder::best(const RouteQuery& query, const Stealth& stealth, double later_s) {
  std::optional<ProvenRoute> route = proven(planner_.find(query, stealth, later_s), stealth, later_s, true);
  if (route) measure_window(*route);
  return route;
}

ProvenRoute RouteFinder::fastest(ProvenRoute known) {
  if (known.stealth.limit == Stealth::Limit::Undisturbed) {
    if (std::optional<ProvenRoute> route = best(query_for(known.stealth), known.stealth, 0)) return std::move(*route);
  }
  measure_window(known);
  return known;
}

ProvenRoute RouteFinder::widest(ProvenRoute known) {
  const Stealth stealth = known.stealth;
  RouteQuery query = query_for(stealth);
  query.any = stealth.limit == Stealth::Limit::Undisturbed;
  std::vector<std::pair<double, Itinerary>> ever_wider;
  double good_s = known.tried.window_s();
  double bad_s = heist_.survey.patrols.horizon_s - query.start_s - heist_.graph.seconds_to_go(heist_.graph.start(), 0);
  // Each try for a route in stages is played many times.
  const bool is_slow = known.itinerary.has_stages;
  // Most windows are short beside the horizon, so it feels its way up before it halves.
  for (double step_s = 3; bad_s - good_s > (is_slow ? 0.5 + good_s / 3 : kWindowPrecisionS + good_s / 50);
       step_s *= 4) {
    const double later_s = std::min(good_s + step_s, (good_s + bad_s) / 2);
    std::optional<Itinerary> found = planner_.find(query, stealth, later_s);
    (found ? good_s : bad_s) = later_s;
    if (found) ever_wider.emplace_back(later_s, std::move(*found));
  }
  if (query.any && !is_slow && !ever_wider.empty()) {
    if (std::optional<Itinerary> direct = planner_.find(query_for(stealth), stealth, good_s))
      ever_wider.back().second = std::move(*direct);
  }
  // Runs may cut a window short. Then the next widest is tried.
  for (auto next = ever_wider.rbegin();
       next != ever_wider.rend() && next->first > known.tried.window_s() + kWindowPrecisionS; ++next) {
    std::optional<ProvenRoute> wider = proven(next->second, stealth, next->first, true);
    if (wider) measure_window(*wider);
    if (wider && wider->tried.window_s() > known.tried.window_s()) known = std::move(*wider);
  }
  return known;
}

void RouteFinder::measure_window(ProvenRoute& route) {
  TriedRoute& tried = route.tried;
  const Edge early = edge_toward(route, tried.path.waypoints.front().t - tried.leave_s());
  const Edge late = edge_toward(route, heist_.survey.patrols.horizon_s - tried.arrival_s.value());
  tried.earliest_s = tried.leave_s() + early.shift_s;
  tried.latest_s = tried.leave_s() + late.shift_s;
  // One that sets off at once cannot start earlier, but it can still leave a wait on the way too soon.
  constexpr double kTooSoonS = 1;
  const auto is_a_wait = [](const Waypoint& point, const Waypoint& next) { return point.at == next.at; };
  const std::span<const Waypoint> after_start = std::span(tried.path.waypoints).subspan(1);
  const bool waits = std::ranges::adjacent_find(after_start, is_a_wait) != after_start.end();
  const Edge soon = !early.violation && waits && !route.itinerary.has_stages && early.shift_s > -kTooSoonS
                        ? undisturbed_edge_toward(tried.path, -kTooSoonS)
                        : early;
  const Edge& nearest = soon.violation && (!late.violation || -soon.shift_s < late.shift_s) ? soon : late;
  tried.tightest = nearest.violation;
  if (tried.tightest) tried.tightest->shift_s = nearest.shift_s;
}

RouteFinder::Edge RouteFinder::undisturbed_edge_toward(const PlayerPath& path, double most_s) {
  const double sign = std::copysign(1.0, most_s);
  // Most windows end soon, and a short stretch of time takes few rays.
  for (double from_s = 0, to_s = 2; from_s < std::abs(most_s); from_s = to_s, to_s *= 8) {
    const double end_s = std::min(to_s, std::abs(most_s));
    std::vector<Violation> violations = planner_.violations(
        path, {.excused = excused_}, std::min(sign * from_s, sign * end_s), std::max(sign * from_s, sign * end_s));
    // The shifts before these have passed, if only just, when they were divided otherwise.
    const double passed_s = from_s + heist_.margin.timing_s() - RouteCheck::kShiftStepS;
    std::erase_if(violations, [&](const Violation& each) { return sign * each.shift_s < passed_s; });
    if (violations.empty()) continue;
    const Violation first =
        std::ranges::min(violations, {}, [&](const Violation& each) { return sign * each.shift_s; });
    const double clear_s = sign * first.shift_s - heist_.margin.timing_s() - RouteCheck::kShiftStepS / 2;
    return {sign * std::clamp(clear_s, from_s, end_s), first};
  }
  return {most_s};
}

double RouteFinder::doors_edge_toward(const ProvenRoute& route, double most_s) {
  const std::vector<DoorState>& doors = heist_.survey.patrols.doors;
  if (doors.size() == 1 || heist_.survey.patrols.level_changes) return most_s;
  // The way that a simulated player took has no steps to tell its doors by.
  if (route.itinerary.hops.empty()) return 0;
  const auto is_in_time = [&](double shift_s) {
    return is_in_time_for_doors(route.itinerary.hops, heist_.graph, doors, std::min(0.0, shift_s),
                                std::max(0.0, shift_s));
  };
  if (is_in_time(most_s)) return most_s;
  double good_s = 0;
  for (double bad_s = most_s; std::abs(bad_s - good_s) > 0.01;) {
    const double middle_s = (good_s + bad_s) / 2;
    (is_in_time(middle_s) ? good_s : bad_s) = middle_s;
  }
  return good_s;
}

RouteFinder::Edge RouteFinder::edge_toward(const ProvenRoute& route, double most_s) {
  most_s = doors_edge_toward(route, most_s);
  const PlayerPath& path = route.tried.path;
  // It was checked before it was rounded.
  if (!needs_runs(route.itinerary, route.stealth))
    return undisturbed_edge_toward(route.itinerary.path(heist_.graph), most_s);
  // Each step has runs of its own, so that together they try many cases.
  constexpr size_t kRunsInAStep = 4;
  constexpr double kBackOffS = 0.15;
  constexpr double kLongWindowS = 15;
  // Where nobody turns round, what spoils a route lasts a while, and shows at the margin's extremes.
  const bool is_quiet = route.stealth.limit == Stealth::Limit::Undisturbed;
  const double sign = std::copysign(1.0, most_s);
  double good_s = 0;
  for (size_t step = 1; good_s < std::abs(most_s) && step <= affordable(1000, heist_.graph); ++step) {
    const double next_s =
        std::min(std::abs(most_s), is_quiet ? good_s + 0.25 + good_s / 100 : good_s + 0.02 + good_s / 100);
    const PlayerPath shifted = delayed(path, sign * next_s);
    // A case that the route has not passed as it is would end the window wherever it happened to be drawn.
    const size_t first = step * kRunsInAStep % (is_quiet ? kRunsAtNoMargin : SIZE_MAX);
    const size_t others = is_quiet && good_s > kLongWindowS ? 0 : kRunsInAStep - 1;
    if (!trial_.holds(shifted, heist_.margin, step % 3, 1) || !trial_.holds(shifted, heist_.margin, first, others)) {
      std::optional<Violation> cause = trial_.last_detection();
      // Toward the edge it fails more and more often, so the window ends a little before it passes the whole test.
      for (good_s -= kBackOffS; good_s > 0 && !holds_in_runs(delayed(path, sign * good_s));)
        good_s -= kBackOffS + good_s / 10;
      // One who has turned round detects the player some time after the moment that went wrong.
      if (!is_quiet) {
        std::vector<Violation> violations = planner_.violations(shifted, {.excused = excused_});
        prefer(violations, [](const Violation& each) { return each.sense != Sense::Hearing; });
        cause = violations.empty() ? std::nullopt : std::optional(violations.front());
      }
      if (cause) cause->t -= sign * next_s;
      return {sign * std::max(0.0, good_s - kBackOffS), cause};
    }
    good_s = next_s;
  }
  return {sign * good_s};
}

}  // namespace lastseen
