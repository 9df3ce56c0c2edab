#include "run/metrics.h"

#include <functional>

namespace lastseen {
namespace {

MetricValue metric_time(const RunResult& run, std::optional<Tick> tick) {
  return tick ? MetricValue(round_for_output(run.clock.seconds(*tick))) : MetricValue();
}

MetricValue metric_value(const auto& figure) {
  if constexpr (requires { figure.has_value(); }) {
    return figure ? metric_value(*figure) : MetricValue();
  } else if constexpr (requires { name_of(figure); }) {
    return name_of(figure);
  } else if constexpr (requires { figure.size(); }) {
    return static_cast<double>(figure.size());
  } else {
    return round_for_output(static_cast<double>(figure));
  }
}

/// A number, a name or the length of a list.
template <auto Figure>
MetricValue of_run(const RunResult& run) {
  return metric_value(std::invoke(Figure, run));
}

template <auto Figure>
MetricValue of_last_search(const RunResult& run) {
  const SearchRecord* search = run.last_search();
  return search != nullptr ? metric_value(std::invoke(Figure, *search)) : MetricValue();
}

template <auto Figure>
MetricValue total(const RunResult& run) {
  double sum = 0;
  for (const Encounter& encounter : run.encounters)
    sum += std::get<double>(metric_value(std::invoke(Figure, encounter)));
  return sum;
}

template <auto List, auto Time>
MetricValue earliest(const RunResult& run) {
  std::optional<Tick> first;
  for (const auto& item : run.*List) {
    const std::optional<Tick> tick = item.*Time;
    if (tick && (!first || *tick < *first)) first = tick;
  }
  return metric_time(run, first);
}

template <auto Time>
MetricValue tallied_time(const RunResult& run) {
  return metric_time(run, run.tallies.*Time);
}

template <auto Figure>
MetricValue tallied_count(const RunResult& run) {
  return metric_value(run.tallies.*Figure);
}

auto reacquisition_count(const Encounter& encounter) {
  return std::ranges::count(encounter.searches, StopReason::Reacquired, &SearchRecord::stop_reason);
}

auto give_up_count(const Encounter& encounter) { return std::ranges::count_if(encounter.searches, gave_up); }
auto ghost_count(const RunResult& run) { return std::ranges::count(run.fates, Fate::Ghosted); }

auto stranded_count(const RunResult& run) { return std::ranges::count(run.fates, Fate::Stranded); }

/// The time of the first of some moments, each a tick and a player, from that player's own start.
MetricValue first_since_start(const RunResult& run, std::span<const std::pair<Tick, int>> moments) {
  if (moments.empty()) return {};
  const auto [tick, player] = std::ranges::min(moments);
  return metric_time(run, std::max<Tick>(0, tick - run.starts[static_cast<size_t>(player)]));
}

MetricValue unseen_seconds(const RunResult& run) {
  std::vector<std::pair<Tick, int>> detections;
  for (const Encounter& encounter : run.encounters) {
    if (encounter.detection) detections.emplace_back(*encounter.detection, encounter.player);
  }
  return first_since_start(run, detections);
}

MetricValue heist_seconds(const RunResult& run) {
  std::vector<std::pair<Tick, int>> ends;
  for (const Arrival& arrival : run.arrivals) ends.emplace_back(arrival.tick, arrival.player);
  for (const CaughtPlayer& caught : run.catches) ends.emplace_back(caught.tick, caught.player);
  return first_since_start(run, ends);
}

MetricValue search_seconds(const RunResult& run) {
  const SearchRecord* search = run.last_search();
  return search != nullptr ? metric_time(run, search->end - search->start) : MetricValue();
}

template <auto Figure>
MetricValue of_comparisons(const RunResult& run) {
  if (run.comparisons.empty()) return {};
  double sum = 0;
  for (const GameComparison& comparison : run.comparisons) sum += static_cast<double>(comparison.*Figure);
  return round_for_output(sum / static_cast<double>(run.comparisons.size()));
}

using enum MetricType;

constexpr auto kMetrics = std::to_array<Metric>({
    {"first_sight_s", Number, "When any enemy first saw any player.",
     earliest<&RunResult::encounters, &Encounter::first_sight>},
    {"detection_s", Number, "When any enemy first detected any player.",
     earliest<&RunResult::encounters, &Encounter::detection>},
    {"outcome", Name, "The first of these that any player has.", of_run<&RunResult::outcome>, kOutcomeNames},
    {"sight_losses", Count, "Changes from seen to unseen, over the run.", total<&Encounter::sight_losses>},
    {"searches", Count, "Searches, over the run.", total<&Encounter::searches>},
    {"stop_reason", Name, "Why the last search stopped.", of_last_search<&SearchRecord::stop_reason>, kStopReasonNames},
    {"search_s", Number, "How long the last search took.", search_seconds},
    {"predictions", Count, "Guesses that the last search made.", of_last_search<&SearchRecord::predictions>},
    {"predictions_checked", Count, "Guesses that the last search checked.",
     of_last_search<&SearchRecord::checked_count>},
    {"checked_weight", Number, "Their share of the total weight.", of_last_search<&SearchRecord::checked_weight>},
    {"attempts", Count, "Viewpoints that the last search set out for.", of_last_search<&SearchRecord::attempts>},
    {"inspections", Count, "Inspections that the last search completed.", of_last_search<&SearchRecord::inspections>},
    {"travel_m", Number, "Distance walked in the last search.", of_last_search<&SearchRecord::travel_m>},
    {"suspicion_s", Number, "When any awareness meter first made an enemy suspicious.",
     tallied_time<&Tallies::first_suspicion>},
    {"in_sight_s", Number, "How long any enemy had any player in sight.", tallied_time<&Tallies::in_sight>},
    {"first_shot_s", Number, "When any enemy first fired.", tallied_time<&Tallies::first_shot>},
    {"shots", Count, "Shots that enemies fired.", tallied_count<&Tallies::shots>},
    {"hits", Count, "Those that hit their target.", tallied_count<&Tallies::hits>},
    {"target_switches", Count, "Changes straight from one target to another.",
     tallied_count<&Tallies::target_switches>},
    {"budget_wait_s", Number, "The longest that any request waited for a budget.",
     tallied_time<&Tallies::longest_wait>},
    {"miss_cause", Name, "Why the player escaped or went unnoticed, from the true path.",
     of_run<&RunResult::miss_cause>, kMissCauseNames},
    {"reacquisitions", Count, "Searches that saw the player again, over the run.", total<reacquisition_count>},
    {"give_ups", Count, "Searches that the enemy ended without the player, over the run.", total<give_up_count>},
    {"finds_without_step", Count, "Found players for whom no search took a step.",
     of_run<&RunResult::finds_without_step>},
    {"quick_give_ups", Count, "Escaped players whose last search gave up within a second and without a step.",
     of_run<&RunResult::quick_give_ups>},
    {"travel_needed_m", Number, "After a miss for want of travel, the least with which the search could go on.",
     of_run<&RunResult::travel_needed_m>},
    {"extra_time_needed_s", Number, "How much more time the search also needed for that walk.",
     of_run<&RunResult::extra_time_needed_s>},
    {"fate", Name, "The first of these that any player has.", of_run<&RunResult::fate>, kFateNames},
    {"caught_s", Number, "When any enemy first caught any player.", earliest<&RunResult::catches, &CaughtPlayer::tick>},
    {"catches", Count, "Players who were caught.", of_run<&RunResult::catches>},
    {"arrival_s", Number, "When any player first reached its last goal.",
     earliest<&RunResult::arrivals, &Arrival::tick>},
    {"players_with_goals", Count, "Players who had a goal.", of_run<&RunResult::players_with_goals>},
    {"arrivals", Count, "Those who reached their last one.", of_run<&RunResult::arrivals>},
    {"ghosts", Count, "Those who reached it and were never detected.", of_run<ghost_count>},
    {"agreement", Number, "The share of what was `observed` in the game that the run matches.",
     of_comparisons<&GameComparison::agrees>},
    {"mismatch", Number, "How far the run is from what was `observed`, from 0 for the same to 1.",
     of_comparisons<&GameComparison::mismatch>},
    {"unseen_s", Number, "The first detection, counted from that player's own start.", unseen_seconds},
    {"heist_s", Number, "The first arrival or catch, counted from that player's own start.", heist_seconds},
    {"stranded", Count, "Players with a goal who neither reached it nor were caught.", of_run<stranded_count>},
});

}  // namespace

std::span<const Metric> metrics() { return kMetrics; }

const Metric* find_metric(std::string_view name) {
  const auto* found = std::ranges::find(kMetrics, name, &Metric::name);
  return found == kMetrics.end() ? nullptr : found;
}

}  // namespace lastseen
