#include "run/miss_analysis.h"

namespace lastseen {
namespace {

constexpr int kMostGuessesTried = 3;
/// A player who is farther than this from where they were has moved.
constexpr double kMovedM = 1;

bool can_walk(World& world, Vec3 from, Vec3 to) {
  const std::optional<Ground> start = world.ground_at(from);
  const std::optional<Ground> goal = world.ground_at(to);
  if (!start || !goal || world.navmesh().island_of(start->patch) != world.navmesh().island_of(goal->patch)) {
    return false;
  }
  Route route;
  return !world.doors().any_shut() || world.route(*start, *goal, route) != Answer::No;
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
  near.resize(std::min<size_t>(near.size(), kMostGuessesTried));
  for (const auto& [apart_m, index] : near) {
    if (world.line_of_sight(raised(search.predictions[index].at, height_m), raised(at, height_m)) == Answer::Yes) {
      return index;
    }
  }
  return std::nullopt;
}

MissCause why_unchecked(const SearchRecord& search) {
  if (const std::optional<MissCause> limit = limit_of(search.stop_reason)) return *limit;
  const auto any = [&](Rejection why) { return search.rejected[static_cast<size_t>(why)] > 0; };
  if (any(Rejection::Time)) return MissCause::OutOfTime;
  if (any(Rejection::Travel)) return MissCause::OutOfTravel;
  return any(Rejection::Claim) ? MissCause::Claimed : MissCause::NotWorthTheWalk;
}

}  // namespace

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
  const Vec3 anchor = search.capture.anchor;
  const auto guess = [&](bool checked) { return guess_for(at, search, checked, world, settings.probe_height_m); };

  if (horizontal_distance(at, anchor) > settings.radius_m) return {MissCause::OutsideRadius, at};
  history.set_doors(world.doors(), search.end);
  if (!can_walk(world, scenario.enemies[static_cast<size_t>(encounter.enemy)].post.at, at)) {
    return {MissCause::Unreachable, at};
  }
  if (std::abs(at.y - anchor.y) > settings.vertical_allowance_m) return {MissCause::OutsideRadius, at};
  // A search that was cut short while it guessed has not shown what it would predict.
  if (search.predictions.empty()) return {limit_of(search.stop_reason).value_or(MissCause::NeverPredicted), at};
  if (const std::optional<size_t> unchecked = guess(false)) return {why_unchecked(search), at, unchecked};
  const std::optional<size_t> checked = guess(true);
  if (!checked) return {MissCause::NeverPredicted, at};
  const Vec3 then = history.player_at(encounter.player, *search.predictions[*checked].checked).at;
  return {distance(then, at) > kMovedM ? MissCause::MovedIntoChecked : MissCause::Overlooked, at, checked};
}

const Encounter* last_searcher(const RunResult& result, std::optional<int> player) {
  const Encounter* last = nullptr;
  for (const Encounter& encounter : result.encounters) {
    if (encounter.searches.empty() || (player && encounter.player != *player)) continue;
    if (last == nullptr || encounter.searches.back().end >= last->searches.back().end) last = &encounter;
  }
  return last;
}

std::optional<MissCause> find_miss_cause(const Scenario& scenario, std::span<const Preset> presets,
                                         std::span<const std::shared_ptr<World>> worlds, const RunResult& result,
                                         bool came_in_range) {
  if (result.outcome() == Outcome::Escaped) {
    const Encounter& encounter = *last_searcher(result);
    const auto enemy = static_cast<size_t>(encounter.enemy);
    return judge_escape(scenario, result.history, presets[enemy], *worlds[enemy], encounter).cause;
  }
  if (result.outcome() != Outcome::Unnoticed || scenario.players.empty()) return std::nullopt;
  if (std::ranges::any_of(result.encounters, [](const Encounter& each) { return each.first_sight.has_value(); })) {
    return MissCause::TooBrief;
  }
  // The senses cast a ray only at a point inside their shape.
  if (result.cost.sight_rays > 0) return MissCause::Occluded;
  return came_in_range ? MissCause::OutOfCone : MissCause::OutOfRange;
}

}  // namespace lastseen
