#include "study/infiltrate/infiltration.h"

#include <numeric>

#include <fmt/format.h>

#include <algorithm>

#include "study/infiltrate/other_ways.h"

namespace lastseen {
namespace {

/// The search for some route at one margin.
struct MarginAttempt {
  MarginAttempt(const PatrolSurvey& survey, const RouteGraph& graph, Margin margin, bool throws, Simulator& simulator)
      : heist(survey, graph, margin), finder(heist, simulator) {
    if (throws) finder.planner().allow_throws();
    route = finder.any();
    // That is slow, so it comes last of all.
    if (!route && margin.steps == 0 && throws == (graph.throws().count > 0)) route = finder.by_playing();
  }

  Heist heist;
  RouteFinder finder;
  std::optional<ProvenRoute> route;
};

/// With the time that doors and movers take, and no enemy who takes any notice.
std::optional<double> rush_s(const PatrolSurvey& survey, Simulator& simulator) {
  std::vector<size_t> all(survey.patrols.watchers.size());
  std::iota(all.begin(), all.end(), 0);
  const std::optional<PlayerPath> way =
      RouteTrial(survey, simulator, all).ghosted_way(Style::Rush, survey.player.start_s);
  return way ? std::optional(way->waypoints.back().t - survey.player.start_s) : std::nullopt;
}

/// It sets off in the middle of its window.
TriedRoute centred(const TriedRoute& route, RouteTrial& trial) {
  if (!route.tightest) return route;
  const double shift_s = (route.earliest_s + route.latest_s) / 2 - route.leave_s();
  TriedRoute moved = trial.play(delayed(route.path, shift_s));
  if (moved.fate != Fate::Ghosted) return route;
  moved.earliest_s = route.earliest_s;
  moved.latest_s = route.latest_s;
  moved.tightest = route.tightest;
  moved.tightest->t += shift_s;
  moved.tightest->shift_s -= shift_s;
  return moved;
}

std::vector<TriedRoute> all_routes(Heist& heist, ProvenRoute known, RouteFinder& finder, Workers& workers,
                                   const InfiltrationOptions& options) {
  options.on_stage("Finding the fastest route");
  ProvenRoute fastest = finder.fastest(std::move(known));
  options.on_stage("Finding the widest window, and other ways");
  ProvenRoute widest = fastest;
  std::vector<ProvenRoute> others;
  workers.for_each(2, [&](Simulator& worker, size_t job) {
    RouteFinder own(heist, worker, finder.planner().lessons());
    if (job == 0) widest = own.widest(fastest);
    if (job == 1) others = find_other_ways(fastest, heist.graph, own);
  });
  // The grid is coarser than the check, so another way may have come out a little faster or wider.
  for (const ProvenRoute& other : others) {
    if (other.tried.window_s() > widest.tried.window_s()) widest = other;
  }
  for (ProvenRoute& other : others) {
    if (other.tried.arrival_s < fastest.tried.arrival_s) std::swap(other, fastest);
  }
  if (widest.tried.arrival_s < fastest.tried.arrival_s) fastest = widest;
  keep_other_ways(others, fastest, widest, heist.graph, finder.world());
  std::vector routes{fastest.tried, centred(widest.tried, finder.trial())};
  routes[0].name = "fastest";
  routes[1].name = "widest";
  constexpr size_t kMostOthers = 3;
  for (const ProvenRoute& other : at_most(kMostOthers, others)) {
    routes.push_back(other.tried);
    routes.back().name = fmt::format("other-{}", routes.size() - 2);
  }
  for (TriedRoute& route : routes) finder.trial().measure_throws(route);
  return routes;
}

void add_shares(const PatrolSurvey& survey, const RouteGraph& graph, Margin least, Workers& workers,
                Infiltration& found) {
  std::vector<TriedRoute*> routes;
  for (TriedRoute& route : found.routes) routes.push_back(&route);
  if (found.blockage.least_seen) routes.push_back(&*found.blockage.least_seen);
  // By seed: its margin, though no larger than the first seed's, and whether each of the routes is ghosted.
  std::vector<std::optional<int>> margins(found.seeds, found.margin);
  std::vector<std::vector<bool>> answers(found.seeds);
  workers.for_each(found.seeds, [&](Simulator& simulator, size_t index) {
    if (index > 0 && has_random_patrol(survey.scenario())) {
      const PatrolSurvey other(survey.spec, survey.seed + index, survey.player, survey.patrols.horizon_s, simulator);
      margins[index].reset();
      for (int steps = found.margin.value_or(least.steps); steps >= least.steps && !margins[index]; --steps) {
        if (MarginAttempt(other, graph, {steps}, false, simulator).route ||
            (graph.throws().count > 0 && MarginAttempt(other, graph, {steps}, true, simulator).route))
          margins[index] = steps;
      }
    }
    RouteTrial trial(survey, simulator);
    for (const TriedRoute* route : routes)
      answers[index].push_back(trial.play(route->path, survey.seed + index).fate == Fate::Ghosted);
  });
  const auto share_of = [&](size_t column) {
    const auto count = std::ranges::count_if(answers, [&](const std::vector<bool>& row) { return row[column]; });
    return static_cast<double>(count) / static_cast<double>(found.seeds);
  };
  found.possible_share =
      1 - static_cast<double>(std::ranges::count(margins, std::optional<int>())) / static_cast<double>(found.seeds);
  found.least_margin = std::ranges::min(margins);
  for (size_t route = 0; route < routes.size(); ++route) routes[route]->holds_share = share_of(route);
}

}  // namespace

Infiltration infiltrate(const PatrolSurvey& survey, const InfiltrationOptions& options, Simulator& simulator,
                        Workers& workers) {
  const std::shared_ptr<World> world = survey.world_in(simulator);
  const RouteGraph graph(*world, survey.player);
  Infiltration found{.asked_margin = options.margin,
                     .shortest_s = graph.seconds_to_go(graph.start(), graph.goals_after(graph.start(), 0))};
  const int least = options.margin.value_or(0);
  std::unique_ptr<MarginAttempt> best;
  std::unique_ptr<MarginAttempt> failed;
  const auto try_margins = [&](int from, bool throws) {
    // To find that there is no route takes longest, so after the largest margin comes the least.
    for (const int steps : options.margin ? std::vector{least} : std::vector{kMostMargin, from, 2, 1}) {
      if (best && best->heist.margin.steps >= steps) continue;
      options.on_stage(fmt::format("Looking for a route with margin {}{}", steps, throws ? ", and a throw" : ""));
      auto attempt = std::make_unique<MarginAttempt>(survey, graph, Margin{steps}, throws, simulator);
      if (attempt->route) {
        best = std::move(attempt);
      } else if (steps == from) {
        if (!throws) failed = std::move(attempt);
        break;
      }
    }
  };
  try_margins(least, false);
  if (graph.throws().count > 0 && (!best || (!options.margin && best->heist.margin.steps == 0)))
    try_margins(best ? 1 : least, true);
  if (!best) {
    options.on_stage("Finding who blocks the way");
    found.cut_short = failed->finder.planner().was_cut_short();
    found.met_luck = failed->finder.met_luck();
    found.blockage = explain_blockage(failed->heist, failed->finder, workers);
  }
  if (best) {
    found.margin = best->heist.margin.steps;
    if (survey.patrols.level_changes) found.shortest_s = rush_s(survey, simulator).value_or(found.shortest_s);
    found.disturbs = best->route.value().stealth.limit != Stealth::Limit::Undisturbed;
    found.routes = all_routes(best->heist, best->route.value(), best->finder, workers, options);
  }
  found.possible_share = found.possible() ? 1 : 0;
  found.least_margin = found.margin;
  if (enemies_use_seed(survey.scenario(), survey.spec.presets)) {
    options.on_stage("Trying other seeds");
    found.seeds = options.seeds;
    add_shares(survey, graph, {least}, workers, found);
  }
  return found;
}

}  // namespace lastseen
