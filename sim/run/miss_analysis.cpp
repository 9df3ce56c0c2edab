#include "run/miss_analysis.h"

#include "core/lists.h"

namespace lastseen {
namespace {

constexpr size_t kMostGuessesTried = 3;
/// A player who is farther than this from where they were has moved.
constexpr double kMovedM = 1;

bool can_walk(World& world, Vec3 from, Vec3 to) {
  const std::optional<Ground> start = world.ground_at(from);
  const std::optional<Ground> goal = world.ground_at(to);
  if (!start || !goal || world.island_of(*start) != world.island_of(*goal)) return false;
  if (!world.doors().any_shut() && world.level().geometry().links.empty()) return true;
  Route route;
  return world.route_for(kWalkingEnemy, *start, *goal, route) != Answer::No;
}

/// The nearest guess of those that are checked, or of those that are not, that stands for `at`.
std::optional<size_t> guess_for(Vec3 at, const SearchRecord& search, bool checked, World& world, double height_m) {
  std::vector<std::pair<double, size_t>> near;
  for (size_t index = 0; index < search.predictions.size(); ++index) {
    const Prediction& guess = search.predictions[index];
    const double apart_m = distance(guess.at, at);
    if (guess.checked.has_value() == checked && apart_m <= kGuessReachM) near.emplace_back(apart_m, index);
  }
  std::ranges::sort(near);
  for (const auto& [apart_m, index] : at_most(kMostGuessesTried, near)) {
    if (world.clear(raised(search.predictions[index].at, height_m), raised(at, height_m), Blocks::AlertedSight)) {
      return index;
    }
  }
  return std::nullopt;
}

MissCause why_unchecked(const SearchRecord& search, const StrategyTraits& strategy) {
  if (const std::optional<MissCause> limit = limit_of(search.stop_reason)) return *limit;
  const auto any = [&](Rejection why) { return search.rejected[static_cast<size_t>(why)] > 0; };
  if (any(Rejection::Time)) return MissCause::OutOfTime;
  if (any(Rejection::Travel)) return MissCause::OutOfTravel;
  if (any(Rejection::Claim)) return MissCause::Claimed;
  if (strategy.weighs_gain) return MissCause::NotWorthTheWalk;
  // The plain guard weighs no gain: it found no way to its guess, or has had its looks.
  return any(Rejection::Route) ? MissCause::Unreachable : MissCause::OutOfInspections;
}

MissCause why_missed_when_checked(const History& history, int player, Tick checked, Vec3 at) {
  const bool moved = distance(history.player_at(player, checked).at, at) > kMovedM;
  return moved ? MissCause::MovedIntoChecked : MissCause::Overlooked;
}

/// Its guesses lie side by side, so the nearest one alone stands for the player.
Escape judge_belief(const History& history, const Preset& preset, const Encounter& encounter, Vec3 at, World& world) {
  const SearchRecord& search = encounter.searches.back();
  constexpr double kOverStepsM = 0.6;
  std::optional<size_t> nearest;
  for (const bool checked : {false, true}) {
    const std::optional<size_t> guess = guess_for(at, search, checked, world, kOverStepsM);
    if (guess &&
        (!nearest || distance(search.predictions[*guess].at, at) < distance(search.predictions[*nearest].at, at)))
      nearest = guess;
  }
  if (!nearest) return {MissCause::OutsideRadius, at};
  const Prediction& guess = search.predictions[*nearest];
  if (guess.checked) return {why_missed_when_checked(history, encounter.player, *guess.checked, at), at, nearest};
  // No more time would show these.
  const bool out_of_view = guess.visibility * preset.perception.crouch_visibility == 0;
  if (out_of_view) return {MissCause::Overlooked, at, nearest};
  if (preset.body.speed_at(search.origin.pace()) == 0) return {MissCause::Unreachable, at};
  return {limit_of(search.stop_reason).value_or(MissCause::Overlooked), at, nearest};
}

MissCause why_unnoticed(const RunResult& result, bool came_in_range) {
  if (std::ranges::any_of(result.encounters, [](const Encounter& each) { return each.first_sight.has_value(); })) {
    return MissCause::TooBrief;
  }
  // The senses cast a ray only at a point inside their shape.
  if (result.cost.sight_rays > 0) return MissCause::Occluded;
  return came_in_range ? MissCause::OutOfCone : MissCause::OutOfRange;
}

}  // namespace

std::optional<double> extra_time_for(double travel_m, const SearchRecord& search, const Preset& preset,
                                     const Clock& clock) {
  const double speed_mps = preset.body.speed_at(search.origin.pace());
  if (speed_mps == 0) return std::nullopt;
  const double walk_s = (travel_m - search.travel_m) / speed_mps;
  return std::max(0.0, walk_s - clock.seconds(search.deadline - search.end));
}

std::optional<MissCause> limit_of(StopReason reason) {
  using enum StopReason;
  if (reason == EvidenceExpired || reason == TimeLimit) return MissCause::OutOfTime;
  if (reason == InspectionLimit || reason == AttemptLimit) return MissCause::OutOfInspections;
  if (reason == TravelLimit) return MissCause::OutOfTravel;
  return std::nullopt;
}

Escape judge_escape(const Scenario& scenario, const History& history, const Preset& preset, World& world,
                    const Encounter& encounter) {
  const SearchRecord& search = encounter.searches.back();
  const SearchSettings& settings = preset.search;
  const Vec3 at = history.player_at(encounter.player, search.end).at;
  const Vec3 anchor = search.origin.anchor;
  const auto guess = [&](bool checked) { return guess_for(at, search, checked, world, settings.probe_height_m); };

  const bool has_radius = settings.traits().weighs_gain;
  if (has_radius && horizontal_distance(at, anchor) > settings.radius_m) return {MissCause::OutsideRadius, at};
  history.restore(world, search.end);
  world.doors().open_those_of_enemies();
  if (!can_walk(world, scenario.enemies[static_cast<size_t>(encounter.enemy)].post.at, at)) {
    return {MissCause::Unreachable, at};
  }
  if (has_radius && std::abs(at.y - anchor.y) > settings.vertical_allowance_m) return {MissCause::OutsideRadius, at};
  // A search that was cut short while it guessed has not shown what it would predict.
  if (search.predictions.empty()) return {limit_of(search.stop_reason).value_or(MissCause::NeverPredicted), at};
  if (settings.traits().keeps_belief) return judge_belief(history, preset, encounter, at, world);
  if (const std::optional<size_t> unchecked = guess(false)) {
    const MissCause cause = why_unchecked(search, settings.traits());
    // Only a plan without a winner has found the route to every viewpoint.
    const bool known = cause == MissCause::OutOfTravel && search.stop_reason == StopReason::NoUsefulViewpoint;
    return {cause, at, unchecked, known ? std::optional(search.travel_m + search.shortest_too_long_m) : std::nullopt};
  }
  const std::optional<size_t> checked = guess(true);
  if (!checked) return {MissCause::NeverPredicted, at};
  return {why_missed_when_checked(history, encounter.player, *search.predictions[*checked].checked, at), at, checked};
}

const Standing* last_to_escape(std::span<const Standing> standings) {
  const auto tick_of = [](const Standing& each) {
    return each.search_failed() ? each.last_searcher->searches.back().end : each.last_watcher->last_sight;
  };
  const Standing* last = nullptr;
  for (const Standing& standing : standings) {
    if (standing.outcome() == Outcome::Escaped && (last == nullptr || tick_of(standing) >= tick_of(*last)))
      last = &standing;
  }
  return last;
}

void judge_players(const Scenario& scenario, std::span<const Preset> presets,
                   std::span<const std::shared_ptr<World>> worlds, bool came_in_range, RunResult& result) {
  const std::vector<Standing> standings = result.standings(scenario.players.size());
  for (size_t player = 0; player < standings.size(); ++player) {
    const Standing& standing = standings[player];
    const Outcome outcome = result.player_outcomes.emplace_back(standing.outcome());
    const bool has_goals = !scenario.players[player].goals.empty();
    result.fates.push_back(has_goals ? std::optional(Fate::Stranded) : std::nullopt);
    result.players_with_goals += has_goals ? 1 : 0;
    result.starts.push_back(scenario.clock.ticks(scenario.players[player].start_s));
    if (outcome == Outcome::Found && !standing.anyone_walked) ++result.finds_without_step;
    if (outcome == Outcome::Escaped && standing.search_failed() &&
        gave_up_quickly(standing.last_searcher->searches.back(), result.clock)) {
      ++result.quick_give_ups;
    }
  }
  for (const CaughtPlayer& caught : result.catches) result.fates[static_cast<size_t>(caught.player)] = Fate::Caught;
  for (const Arrival& arrival : result.arrivals) {
    const auto player = static_cast<size_t>(arrival.player);
    result.fates[player] = result.player_outcomes[player] == Outcome::Unnoticed ? Fate::Ghosted : Fate::Arrived;
  }
  if (result.outcome() == Outcome::Unnoticed && !standings.empty())
    result.miss_cause = why_unnoticed(result, came_in_range);
  if (result.outcome() != Outcome::Escaped) return;
  result.miss_cause = MissCause::NotSearched;
  if (const Standing& last = *last_to_escape(standings); last.search_failed()) {
    const auto enemy = static_cast<size_t>(last.last_searcher->enemy);
    const Escape escape = judge_escape(scenario, result.history, presets[enemy], *worlds[enemy], *last.last_searcher);
    result.miss_cause = escape.cause;
    result.travel_needed_m = escape.travel_needed_m;
    if (escape.travel_needed_m) {
      result.extra_time_needed_s =
          extra_time_for(*escape.travel_needed_m, last.last_searcher->searches.back(), presets[enemy], result.clock);
    }
  }
}

}  // namespace lastseen
