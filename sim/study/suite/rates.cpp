#include "study/suite/rates.h"

#include <numeric>

namespace lastseen {
namespace {

/// `hits` of `cases`, where a result has that count.
Tally share_of(const RunFigures& run, const Metric& hits, double cases) {
  const auto* count = std::get_if<double>(&run.value_of(hits));
  return count != nullptr ? Tally{std::min(*count, cases), cases} : Tally();
}

Tally found_players(const RunFigures& run) {
  return {run.players(Outcome::Found), run.players(Outcome::Found) + run.players(Outcome::Escaped)};
}

double all_players(const RunFigures& run) { return std::accumulate(run.outcomes.begin(), run.outcomes.end(), 0.0); }

Tally detected_players(const RunFigures& run) {
  return {all_players(run) - run.players(Outcome::Unnoticed), all_players(run)};
}

Tally caught_players(const RunFigures& run) {
  static const Metric& catches = *find_metric("catches");
  return share_of(run, catches, all_players(run));
}

Tally of_players_with_goals(const RunFigures& run, const Metric& hits) {
  static const Metric& with_goals = *find_metric("players_with_goals");
  return share_of(run, hits, share_of(run, with_goals, kInfinity).sum);
}

Tally ghosted_players(const RunFigures& run) {
  static const Metric& ghosts = *find_metric("ghosts");
  return of_players_with_goals(run, ghosts);
}

Tally arrived_players(const RunFigures& run) {
  static const Metric& arrivals = *find_metric("arrivals");
  return of_players_with_goals(run, arrivals);
}

Tally reacquiring_searches(const RunFigures& run) {
  static const Metric& reacquisitions = *find_metric("reacquisitions");
  static const Metric& give_ups = *find_metric("give_ups");
  const double hits = share_of(run, reacquisitions, kInfinity).sum;
  return {hits, hits + share_of(run, give_ups, kInfinity).sum};
}

Tally finds_without_step(const RunFigures& run) {
  static const Metric& finds = *find_metric("finds_without_step");
  return share_of(run, finds, run.players(Outcome::Found));
}

Tally quick_give_ups(const RunFigures& run) {
  static const Metric& give_ups = *find_metric("quick_give_ups");
  return share_of(run, give_ups, run.players(Outcome::Escaped));
}

constexpr auto kRates = std::to_array<Rate>({
    {"find_rate", "find rate", "Players found, of those found or escaped.", Rate::Role::Headline, found_players},
    {"detect_rate", "detect rate", "Players detected, of all.", Rate::Role::Headline, detected_players},
    {"reacquire_rate", "reacquire rate", "Searches that saw the player again, of those that were not cut off.",
     Rate::Role::Detail, reacquiring_searches},
    {"no_step_find_rate", "no-step find rate", "Found players for whom no search took a step, of all found.",
     Rate::Role::Symptom, finds_without_step},
    {"quick_give_up_rate", "quick give-up rate",
     "Escaped players whose last search gave up within a second and without a step, of all who escaped.",
     Rate::Role::Symptom, quick_give_ups},
    {"catch_rate", "catch rate", "Players caught, of all.", Rate::Role::OptIn, caught_players},
    {"ghost_rate", "ghost rate", "Players who arrived and were never detected, of those with a goal.", Rate::Role::Goal,
     ghosted_players},
    {"arrive_rate", "arrive rate", "Players who arrived, detected or not, of those with a goal.", Rate::Role::Goal,
     arrived_players},
});

}  // namespace

std::span<const Rate> rates() { return kRates; }

std::vector<size_t> rates_as_shown() {
  std::vector<size_t> order(kRates.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_partition(order, [](size_t rate) { return kRates[rate].role == Rate::Role::Goal; });
  return order;
}

const Rate* find_rate_named(std::string_view name) {
  const auto* found = std::ranges::find(kRates, name, &Rate::name);
  return found == kRates.end() ? nullptr : found;
}

Estimate rate_difference(std::span<const Tally> first, std::span<const Tally> second) {
  Estimate difference = jackknife_difference(first, second);
  if (std::optional<Interval>& interval = difference.interval)
    interval = Interval{std::max(-1.0, interval->low), std::min(1.0, interval->high)};
  return difference;
}

}  // namespace lastseen
