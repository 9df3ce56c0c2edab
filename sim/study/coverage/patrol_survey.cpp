#include "study/coverage/patrol_survey.h"

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <numeric>
#include <set>

#include "core/lists.h"
#include "run/undisturbed.h"

namespace lastseen {
namespace {

std::vector<Vec3> footholds_of(const Scenario& scenario, const PlayerSetup& player) {
  if (!player.path->waypoints.empty()) return {player.start()};
  constexpr double kHighestMountM = 30;
  std::vector<const Post*> posts = mapped(scenario.enemies, [](const EnemySetup& enemy) { return &enemy.post; });
  prefer(posts, [](const Post* post) { return !post->camera; });
  return mapped(posts, [&](const Post* post) {
    return post->camera ? scenario.level->floor(post->at, 0, kHighestMountM).value_or(post->at) : post->at;
  });
}

/// Ascending. A guard on a tower has next to no ground of its own, so a small part takes in the largest too.
std::vector<int> places_joined_to(std::span<const Vec3> feet, const Places& places, bool with_largest) {
  boost::disjoint_sets_with_storage<> parts(places.all.size());
  for (int place = 0; place < places.size(); ++place) {
    for (const PlaceStep& step : places.steps_of(place)) parts.union_set(place, step.to);
  }
  std::vector<int> joined(places.all.size());
  std::iota(joined.begin(), joined.end(), 0);
  std::vector<size_t> sizes(joined.size());
  const auto size_at = [&](int place) -> size_t& { return sizes[static_cast<size_t>(parts.find_set(place))]; };
  for (const int place : joined) ++size_at(place);
  std::set<int> taken;
  size_t count = 0;
  for (const Vec3& at : feet) {
    const std::vector<int> near = places.around(at, 3);
    const auto nearest =
        std::ranges::min_element(near, {}, [&](int place) { return distance(places[place].at(), at); });
    if (nearest != near.end() && taken.insert(parts.find_set(*nearest)).second) count += size_at(*nearest);
  }
  constexpr size_t kFewPlaces = 60;
  if (with_largest && count < kFewPlaces && !joined.empty())
    taken.insert(parts.find_set(std::ranges::max(joined, {}, size_at)));
  std::erase_if(joined, [&](int place) { return !taken.contains(parts.find_set(place)); });
  return joined;
}

}  // namespace

PatrolSurvey::PatrolSurvey(const RunSpec& run_spec, std::uint64_t run_seed, PlayerSetup its_player, double horizon_s,
                           Simulator& simulator)
    : spec(run_spec),
      seed(run_seed),
      player(std::move(its_player)),
      patrols(record_patrols(simulator, scenario(), spec.presets, seed, player.team, horizon_s)),
      world_(world_in(simulator)),
      places_(world_->places()) {}

std::vector<int> PatrolSurvey::ground() const {
  std::vector<int> joined = places_joined_to(footholds_of(scenario(), player), places_, player.path->waypoints.empty());
  std::erase_if(joined, [&](int place) { return place >= places_.grid_size(); });
  return joined;
}

void PatrolSurvey::for_each_place(std::span<const int> ground, Workers& workers,
                                  const std::function<void(size_t index, IntervalFinder&)>& visit) const {
  // Neighbours are hidden by the same walls, which a finder remembers.
  const size_t at_once = std::max<size_t>(128, ground.size() / 128);
  workers.for_each((ground.size() + at_once - 1) / at_once, [&](Simulator& worker, size_t part) {
    const std::shared_ptr<World> world = world_in(worker);
    IntervalFinder finder(patrols, player.intruder(), {}, *world);
    for (size_t index = part * at_once; index < std::min(ground.size(), (part + 1) * at_once); ++index)
      visit(index, finder);
  });
}

}  // namespace lastseen
