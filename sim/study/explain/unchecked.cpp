#include <fmt/format.h>

#include "core/sight_shape.h"
#include "io/text/text.h"
#include "run/miss_analysis.h"
#include "study/explain/explain.h"

namespace lastseen {
namespace {

struct Candidate {
  Vec3 at;
  /// Unset if it was eligible.
  std::optional<Rejection> rejection;
  /// As in `event::CandidateRejected`.
  std::optional<double> route_m;
  std::optional<double> left_m;
};

/// A search's last plan, as the trace has it.
struct Plan {
  std::vector<Candidate> candidates;
  std::optional<Vec3> winner;
  bool inspected = false;

  void take(const TraceEvent& event) {
    if (event.is<event::Inspected>()) inspected = true;
    if (const auto* chosen = event.as<event::Viewpoint>()) winner = chosen->at;
    const auto* eligible = event.as<event::Candidate>();
    const auto* rejected = event.as<event::CandidateRejected>();
    if (eligible == nullptr && rejected == nullptr) return;
    if (winner) *this = {};
    if (eligible != nullptr) return candidates.push_back({eligible->at});
    // A candidate with no ground is rejected before it has a gain, and is no place to look from.
    if (rejected->reason != Rejection::Route || rejected->gain != 0)
      candidates.push_back({rejected->at, rejected->reason, rejected->route_m, rejected->left_m});
  }
};

struct Reason {
  std::string_view name;
  std::string text;
  std::optional<double> travel_needed_m;
};

Reason why_unchecked(const TracedRun& run, int enemy, const SearchRecord& search, const Plan& plan,
                     const Prediction& guess) {
  const Preset& preset = run.preset(enemy);
  const std::optional<MissCause> limit = limit_of(search.stop_reason);
  const std::string stop = fmt::format("the search stopped ({})", name_of(search.stop_reason));
  if (!limit && search.stop_reason != StopReason::NoUsefulViewpoint) return {"search_ended", stop + " first"};
  if (limit && (!plan.winner || plan.candidates.empty())) return {name_of(*limit), stop + " first"};

  if (guess.visibility == 0) return {"no_view", "it lies in an area in which nobody can be seen"};
  const SightShape shape = run.sight_shape(enemy);
  const Blocks blocks = search.origin.cause == SearchCause::Sight ? Blocks::AlertedSight : Blocks::Sight;
  const auto sees = [&](Vec3 feet) {
    const Vec3 eye = raised(feet, preset.body.eye_height_m);
    const Vec3 probe = raised(guess.at, preset.search.probe_height_m);
    return shape.can_show({probe, preset.search.probe_height_m}, eye,
                          run.sight_factor(enemy, search.end) * guess.visibility) &&
           run.world(enemy, search.end).clear(eye, probe, blocks);
  };
  if (limit && !plan.inspected && sees(*plan.winner)) {
    return {name_of(*limit), "the chosen viewpoint looks there, but " + stop + " first"};
  }
  // Of the candidates that see the guess, the nearest for each fate.
  std::map<std::optional<Rejection>, Candidate> fates;
  for (const Candidate& candidate : plan.candidates) {
    if (!sees(candidate.at)) continue;
    Candidate& nearest = fates.try_emplace(candidate.rejection, candidate).first->second;
    if (candidate.route_m < nearest.route_m) nearest = candidate;
  }
  if (limit && fates.contains(std::nullopt)) return {name_of(*limit), "another look scored higher, and then " + stop};
  if (fates.contains(Rejection::Time)) {
    const Candidate& nearest = fates.at(Rejection::Time);
    return {
        name_of(MissCause::OutOfTime),
        fmt::format("the nearest viewpoint that looks there was a walk of {:.1f} m, and the time left allowed {:.1f} m",
                    *nearest.route_m, *nearest.left_m)};
  }
  if (fates.contains(Rejection::Travel)) {
    const Candidate& nearest = fates.at(Rejection::Travel);
    return {
        name_of(MissCause::OutOfTravel),
        fmt::format("the nearest viewpoint that looks there was a walk of {:.1f} m, and {:.1f} m of travel were left",
                    *nearest.route_m, *nearest.left_m),
        preset.search.max_travel_m - *nearest.left_m + *nearest.route_m};
  }
  if (fates.contains(Rejection::Claim)) return {name_of(MissCause::Claimed), "another enemy had claimed the viewpoint"};
  if (fates.contains(Rejection::Gain)) {
    return {name_of(MissCause::NotWorthTheWalk),
            fmt::format("the viewpoints that look there gain less than min_gain, {}",
                        format_number(preset.search.min_gain))};
  }
  if (fates.contains(Rejection::Route)) {
    return {name_of(MissCause::Unreachable), "no route leads to the viewpoints that look there"};
  }
  return {"no_view", "none of the viewpoints that were weighed can look there"};
}

}  // namespace

std::vector<UncheckedGuess> explain_unchecked(const TracedRun& run) {
  struct Progress {
    size_t searches_ended = 0;
    Plan plan;
  };
  std::map<std::pair<int, int>, Progress> by_pair;
  // Candidates do not name their search, which is the one for the enemy's present target.
  std::map<int, int> searching_for;
  std::vector<UncheckedGuess> unchecked;
  for (const TraceEvent& event : run.result.events) {
    if (event.actor.kind != Actor::Kind::Enemy) continue;
    const int enemy = event.actor.index;
    const auto turn_to = [&](Actor target) {
      searching_for[enemy] = target.index;
      by_pair[{enemy, target.index}].plan = {};
    };
    if (const auto* start = event.as<event::SearchStarted>()) {
      turn_to(start->target);
    } else if (const auto* resumption = event.as<event::SearchResumed>()) {
      turn_to(resumption->target);
    } else if (const auto* stop = event.as<event::SearchStopped>()) {
      const int player = stop->target.index;
      Progress& progress = by_pair[{enemy, player}];
      const SearchRecord& search = run.encounter(enemy, player)->searches[progress.searches_ended];
      // A belief has hundreds, and all for one reason.
      const bool by_belief = run.preset(enemy).search.traits().keeps_belief;
      for (size_t guess = 0; guess < search.predictions.size() && !by_belief; ++guess) {
        if (search.predictions[guess].checked) continue;
        Reason reason = why_unchecked(run, enemy, search, progress.plan, search.predictions[guess]);
        unchecked.push_back({enemy, player, progress.searches_ended, guess, reason.name, std::move(reason.text),
                             reason.travel_needed_m});
      }
      ++progress.searches_ended;
    } else if (const auto target = searching_for.find(enemy); target != searching_for.end()) {
      by_pair[{enemy, target->second}].plan.take(event);
    }
  }
  return unchecked;
}

}  // namespace lastseen
