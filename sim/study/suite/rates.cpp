#include "study/suite/rates.h"

#include <fmt/format.h>

#include <numeric>

namespace lastseen {
namespace {

/// The run's count of that name; none if its release did not count it. The metric is looked up once.
template <event::Name Text>
const double* count_in(const RunFigures& run) {
  static const Metric& metric = *find_metric(Text.letters);
  return std::get_if<double>(&run.value_of(metric));
}

double or_zero(const double* count) { return count != nullptr ? *count : 0; }

/// A count as a share of the run's `Cases`.
template <event::Name Hits, double (*Cases)(const RunFigures&)>
Tally share_of(const RunFigures& run) {
  const double* hits = count_in<Hits>(run);
  return hits != nullptr ? Tally{std::min(*hits, Cases(run)), Cases(run)} : Tally();
}

double all_players(const RunFigures& run) { return std::accumulate(run.outcomes.begin(), run.outcomes.end(), 0.0); }
double players_with_goals(const RunFigures& run) { return or_zero(count_in<"players_with_goals">(run)); }
double found_players(const RunFigures& run) { return run.players(Outcome::Found); }
double escaped_players(const RunFigures& run) { return run.players(Outcome::Escaped); }

Tally find_tally(const RunFigures& run) { return {found_players(run), found_players(run) + escaped_players(run)}; }

Tally detect_tally(const RunFigures& run) {
  return {all_players(run) - run.players(Outcome::Unnoticed), all_players(run)};
}

Tally reacquire_tally(const RunFigures& run) {
  const double hits = or_zero(count_in<"reacquisitions">(run));
  return {hits, hits + or_zero(count_in<"give_ups">(run))};
}

constexpr auto kRates = std::to_array<Rate>({
    {"find_rate", "find rate", "Players found, of those found or escaped.", Rate::Role::Headline, find_tally},
    {"detect_rate", "detect rate", "Players detected, of all.", Rate::Role::Headline, detect_tally},
    {"reacquire_rate", "reacquire rate", "Searches that saw the player again, of those that were not cut off.",
     Rate::Role::Detail, reacquire_tally},
    {"no_step_find_rate", "no-step find rate", "Found players for whom no search took a step, of all found.",
     Rate::Role::Symptom, share_of<"finds_without_step", found_players>},
    {"quick_give_up_rate", "quick give-up rate",
     "Escaped players whose last search gave up within a second and without a step, of all who escaped.",
     Rate::Role::Symptom, share_of<"quick_give_ups", escaped_players>},
    {"catch_rate", "catch rate", "Players caught, of all.", Rate::Role::OptIn, share_of<"catches", all_players>},
    {"ghost_rate", "ghost rate", "Players who arrived and were never detected, of those with a goal.", Rate::Role::Goal,
     share_of<"ghosts", players_with_goals>},
    {"arrive_rate", "arrive rate", "Players who arrived, detected or not, of those with a goal.", Rate::Role::Goal,
     share_of<"arrivals", players_with_goals>},
    {"strand_rate", "strand rate", "Players who were still on their way when the run ended, of those with a goal.",
     Rate::Role::Goal, share_of<"stranded", players_with_goals>},
});

}  // namespace

std::span<const Rate> rates() { return kRates; }

std::vector<size_t> rates_as_shown() {
  std::vector<size_t> order(kRates.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_partition(order, [](size_t rate) { return kRates[rate].role == Rate::Role::Goal; });
  return order;
}

const Rate* find_rate_named(std::string_view name) { return find_item(kRates, name, &Rate::name); }

std::optional<std::string> stranded_warning(std::span<const Estimate> by_rate) {
  constexpr double kManyShare = 0.05;
  const double stranded = by_rate[kStrandRate].value.value_or(0);
  const std::optional<Interval>& ghosts = by_rate[kGhostRate].interval;
  if (stranded == 0 || !ghosts || stranded < std::min(kManyShare, (ghosts->high - ghosts->low) / 2))
    return std::nullopt;
  return fmt::format(
      "{:.0f}% of the players are stranded, which decides the rates: they were still on their way when the run "
      "ended. See with explain what holds one up, such as a shut door; if they only lack time, raise duration_s",
      100 * stranded);
}

Estimate rate_difference(std::span<const Tally> first, std::span<const Tally> second) {
  Estimate difference = jackknife_difference(first, second);
  if (std::optional<Interval>& interval = difference.interval)
    interval = Interval{std::max(-1.0, interval->low), std::min(1.0, interval->high)};
  return difference;
}

}  // namespace lastseen
