#include "study/infiltrate/blockage.h"

#include "player/sneak/doorways.h"

#include <algorithm>
#include <numeric>

namespace lastseen {
namespace {

using Enemies = std::vector<size_t>;

/// The search for a route without some enemies.
struct Attempt {
  Enemies without;
  std::optional<ProvenRoute> route;
  HeistPlanner::Lessons lessons;
};

Attempt attempt_without(Enemies without, Heist& heist, Simulator& simulator) {
  RouteFinder finder(heist, simulator, {}, without);
  std::optional<ProvenRoute> route = finder.any();
  return {std::move(without), std::move(route), finder.planner().lessons()};
}

std::vector<Attempt> openings_among(const std::vector<Enemies>& sets, Heist& heist, Workers& workers) {
  std::vector<Attempt> attempts(sets.size());
  workers.for_each(sets.size(), [&](Simulator& simulator, size_t index) {
    attempts[index] = attempt_without(sets[index], heist, simulator);
  });
  std::erase_if(attempts, [](const Attempt& attempt) { return !attempt.route; });
  return attempts;
}

/// Up to `most` of the sets of `size` among `all`.
std::vector<Enemies> sets_of(size_t size, const Enemies& all, size_t most) {
  std::vector<Enemies> sets;
  std::vector<char> taken(all.size());
  std::fill_n(taken.begin(), size, 1);
  do {
    Enemies& set = sets.emplace_back();
    for (size_t index = 0; index < all.size(); ++index) {
      if (taken[index] != 0) set.push_back(all[index]);
    }
  } while (sets.size() < most && std::ranges::prev_permutation(taken).found);
  return sets;
}

/// For where no one enemy's going is enough. `suspects` leave no route between them.
std::optional<Attempt> fewest_to_go(Enemies suspects, Heist& heist, Workers& workers) {
  Attempt fewest;
  workers.for_each(1, [&](Simulator& simulator, size_t /*index*/) {
    while (!(fewest = attempt_without(suspects, heist, simulator)).route) {
      const size_t before = suspects.size();
      for (const size_t enemy : fewest.lessons.heeded) add_once(suspects, enemy);
      // Runs may have failed for an enemy whom the search had no need to heed.
      for (size_t enemy = 0; suspects.size() == before && enemy < heist.survey.patrols.watchers.size(); ++enemy)
        add_once(suspects, enemy);
      if (suspects.size() == before) return;
    }
    for (const size_t enemy : suspects) {
      Enemies fewer = fewest.without;
      std::erase(fewer, enemy);
      if (Attempt attempt = attempt_without(fewer, heist, simulator); attempt.route) fewest = std::move(attempt);
    }
  });
  if (!fewest.route) return std::nullopt;
  // None of those can be spared, but another way may have fewer.
  constexpr size_t kMostSets = 60;
  std::ranges::sort(suspects);
  for (size_t size = 2; size < fewest.without.size(); ++size) {
    std::vector<Attempt> openings = openings_among(sets_of(size, suspects, kMostSets), heist, workers);
    if (!openings.empty()) return std::move(openings.front());
  }
  return fewest;
}

struct Failure {
  TriedRoute least_seen;
  std::vector<Violation> stops;
};

/// The route that keeps clear of all the other enemies, and of those who are to go as well as it can.
Failure failure_at(const Attempt& opening, Heist& heist, Simulator& simulator) {
  RouteFinder finder(heist, simulator, opening.lessons);
  const std::optional<Itinerary> least = least_seen(finder.planner(), finder.query_for({}), opening.without);
  Failure failure{finder.trial().play(least.value_or(opening.route->itinerary).path(heist.graph))};
  for (const size_t enemy : opening.without) {
    // Where it is sure to be detected, or else where it first takes the enemy from its routine.
    for (const Stealth::Limit limit : {Stealth::Limit::Undetected, Stealth::Limit::Undisturbed}) {
      const std::vector<Violation> violations = finder.planner().violations(failure.least_seen.path, {limit});
      const Violation* stop = find_item(violations, enemy, &Violation::enemy);
      if (stop == nullptr) continue;
      failure.stops.push_back(*stop);
      break;
    }
  }
  return failure;
}

std::vector<Violation> noticed_at_the_start(const PlayerSetup& player, HeistPlanner& planner) {
  const Waypoint start{player.start_s, player.start(), Stance::Crouch};
  std::vector<Violation> found;
  constexpr double kFirstStepS = 0.2;
  const PlayerPath waiting{{start, {start.t + kFirstStepS, start.at, start.stance}}};
  for (const Violation& violation : planner.violations(waiting, {})) {
    if (!contains(found, violation.enemy, &Violation::enemy)) found.push_back(violation);
  }
  return found;
}

/// One that stays locked, or else one that is not open for long enough.
Blockage blocked_by_a_door(const Heist& heist) {
  std::vector<size_t> ever_locked;
  for (const DoorState& state : heist.survey.patrols.doors) {
    for (const size_t door : state.shut) {
      if (state.is_locked(door)) add_once(ever_locked, door);
    }
  }
  if (const std::optional<LockedOut> locked = first_locked_out(heist.graph, heist.survey.patrols.always_locked()))
    return {.door = locked->door, .door_stays_shut = true};
  const std::optional<LockedOut> locked = first_locked_out(heist.graph, ever_locked, 0, true);
  return {.door = locked ? std::optional(locked->door) : std::nullopt};
}

}  // namespace

Blockage explain_blockage(Heist& heist, RouteFinder& failed, Workers& workers) {
  Blockage blockage;
  // The search failed with these alone, so it would fail without any other.
  Enemies suspects = failed.planner().lessons().heeded;
  if (suspects.empty()) return blocked_by_a_door(heist);
  // Often the last of them leaves no route all by itself, and then no other is worth a search.
  Enemies all_but_last(heist.survey.patrols.watchers.size());
  std::iota(all_but_last.begin(), all_but_last.end(), 0);
  std::erase(all_but_last, suspects.back());
  if (suspects.size() > 2 && openings_among({all_but_last}, heist, workers).empty()) suspects = {suspects.back()};
  std::ranges::sort(suspects);
  std::vector<Attempt> openings = openings_among(sets_of(1, suspects, suspects.size()), heist, workers);
  for (const Attempt& opening : openings) blockage.blockers.push_back(opening.without.front());
  if (openings.empty()) {
    if (std::optional<Attempt> fewest = fewest_to_go(suspects, heist, workers)) openings.push_back(std::move(*fewest));
  }
  if (openings.empty()) return blocked_by_a_door(heist);
  std::vector<Failure> failures(openings.size());
  workers.for_each(openings.size(), [&](Simulator& simulator, size_t index) {
    failures[index] = failure_at(openings[index], heist, simulator);
  });
  for (const Failure& failure : failures) std::ranges::copy(failure.stops, std::back_inserter(blockage.stops));
  blockage.least_seen =
      std::ranges::min(failures, {}, [](const Failure& each) { return each.least_seen.in_sight_s; }).least_seen;
  blockage.least_seen->name = "least-seen";
  blockage.at_the_start = noticed_at_the_start(heist.survey.player, failed.planner());
  return blockage;
}

}  // namespace lastseen
