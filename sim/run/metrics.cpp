#include "run/metrics.h"

#include <functional>

#include "run/miss_cause.h"

namespace lastseen {
namespace {

template <auto Time>
MetricValue earliest(const RunResult& run) {
  std::optional<Tick> first;
  for (const Encounter& encounter : run.encounters) {
    const std::optional<Tick>& tick = encounter.*Time;
    if (tick && (!first || *tick < *first)) first = tick;
  }
  return first ? MetricValue(round_for_output(run.clock.seconds(*first))) : MetricValue();
}

template <auto Figure>
MetricValue total(const RunResult& run) {
  double sum = 0;
  for (const Encounter& encounter : run.encounters) sum += static_cast<double>(std::invoke(Figure, encounter));
  return sum;
}

template <auto Figure>
MetricValue of_last_search(const RunResult& run) {
  const SearchRecord* search = run.last_search();
  if (search == nullptr) return {};
  return round_for_output(static_cast<double>(std::invoke(Figure, *search)));
}

template <auto Time>
MetricValue tallied_time(const RunResult& run) {
  const std::optional<Tick> tick = run.tallies.*Time;
  return tick ? MetricValue(round_for_output(run.clock.seconds(*tick))) : MetricValue();
}

template <auto Figure>
MetricValue tallied_count(const RunResult& run) {
  return static_cast<double>(run.tallies.*Figure);
}

size_t search_count(const Encounter& encounter) { return encounter.searches.size(); }

size_t reacquisition_count(const Encounter& encounter) {
  return static_cast<size_t>(
      std::ranges::count(encounter.searches, StopReason::Reacquired, &SearchRecord::stop_reason));
}

size_t give_up_count(const Encounter& encounter) {
  return static_cast<size_t>(std::ranges::count_if(encounter.searches, gave_up));
}

template <auto Figure>
MetricValue player_count(const RunResult& run) {
  return static_cast<double>(run.*Figure);
}

template <auto Figure>
MetricValue if_known(const RunResult& run) {
  return run.*Figure ? MetricValue(round_for_output(*(run.*Figure))) : MetricValue();
}

size_t prediction_count(const SearchRecord& search) { return search.predictions.size(); }

MetricValue outcome(const RunResult& run) { return name_of(run.outcome()); }

MetricValue stop_reason(const RunResult& run) {
  const SearchRecord* search = run.last_search();
  return search != nullptr ? MetricValue(name_of(search->stop_reason)) : MetricValue();
}

MetricValue miss_cause(const RunResult& run) {
  return run.miss_cause ? MetricValue(name_of(*run.miss_cause)) : MetricValue();
}

MetricValue search_seconds(const RunResult& run) {
  const SearchRecord* search = run.last_search();
  if (search == nullptr) return {};
  return round_for_output(run.clock.seconds(search->end - search->start));
}

MetricValue fate(const RunResult& run) {
  const std::optional<Fate> worst = run.fate();
  return worst ? name_of(*worst) : MetricValue();
}

MetricValue first_arrival_seconds(const RunResult& run) {
  return run.arrivals.empty() ? MetricValue() : round_for_output(run.clock.seconds(run.arrivals.front().tick));
}

MetricValue arrival_count(const RunResult& run) { return static_cast<double>(run.arrivals.size()); }
MetricValue ghost_count(const RunResult& run) {
  return static_cast<double>(std::ranges::count(run.fates, Fate::Ghosted));
}

MetricValue first_catch_seconds(const RunResult& run) {
  return run.catches.empty() ? MetricValue() : round_for_output(run.clock.seconds(run.catches.front().tick));
}

MetricValue catch_count(const RunResult& run) { return static_cast<double>(run.catches.size()); }

template <auto Figure>
MetricValue of_comparisons(const RunResult& run) {
  if (run.comparisons.empty()) return {};
  double sum = 0;
  for (const GameComparison& comparison : run.comparisons) sum += static_cast<double>(comparison.*Figure);
  return round_for_output(sum / static_cast<double>(run.comparisons.size()));
}

using enum MetricType;

constexpr auto kMetrics = std::to_array<Metric>({
    {"first_sight_s", Number, "When any enemy first saw any player.", earliest<&Encounter::first_sight>},
    {"detection_s", Number, "When any enemy first detected any player.", earliest<&Encounter::detection>},
    {"outcome", Name, "The first of these that any player has.", outcome, kOutcomeNames},
    {"sight_losses", Count, "Changes from seen to unseen, over the run.", total<&Encounter::sight_losses>},
    {"searches", Count, "Searches, over the run.", total<search_count>},
    {"stop_reason", Name, "Why the last search stopped.", stop_reason, kStopReasonNames},
    {"search_s", Number, "How long the last search took.", search_seconds},
    {"predictions", Count, "Guesses that the last search made.", of_last_search<prediction_count>},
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
    {"miss_cause", Name, "Why the player escaped or went unnoticed, from the true path.", miss_cause, kMissCauseNames},
    {"reacquisitions", Count, "Searches that saw the player again, over the run.", total<reacquisition_count>},
    {"give_ups", Count, "Searches that the enemy ended without the player, over the run.", total<give_up_count>},
    {"finds_without_step", Count, "Found players for whom no search took a step.",
     player_count<&RunResult::finds_without_step>},
    {"quick_give_ups", Count, "Escaped players whose last search gave up within a second and without a step.",
     player_count<&RunResult::quick_give_ups>},
    {"travel_needed_m", Number, "After a miss for want of travel, the least with which the search could go on.",
     if_known<&RunResult::travel_needed_m>},
    {"extra_time_needed_s", Number, "How much more time the search also needed for that walk.",
     if_known<&RunResult::extra_time_needed_s>},
    {"fate", Name, "The first of these that any player has.", fate, kFateNames},
    {"caught_s", Number, "When any enemy first caught any player.", first_catch_seconds},
    {"catches", Count, "Players who were caught.", catch_count},
    {"arrival_s", Number, "When any player first reached its last goal.", first_arrival_seconds},
    {"players_with_goals", Count, "Players who had a goal.", player_count<&RunResult::players_with_goals>},
    {"arrivals", Count, "Those who reached their last one.", arrival_count},
    {"ghosts", Count, "Those who reached it and were never detected.", ghost_count},
    {"agreement", Number, "The share of what was `observed` in the game that the run matches.",
     of_comparisons<&GameComparison::agrees>},
    {"mismatch", Number, "How far the run is from what was `observed`, from 0 for the same to 1.",
     of_comparisons<&GameComparison::mismatch>},
});

}  // namespace

std::span<const Metric> metrics() { return kMetrics; }

const Metric* find_metric(std::string_view name) {
  const auto* found = std::ranges::find(kMetrics, name, &Metric::name);
  return found == kMetrics.end() ? nullptr : found;
}

}  // namespace lastseen
