#include "study/coverage/patrol_survey.h"

#include <algorithm>

#include "run/undisturbed.h"

namespace lastseen {
namespace {

std::vector<Vec3> footholds_of(const Scenario& scenario, const PlayerSetup& player) {
  if (!player.path->waypoints.empty()) return {player.start()};
  std::vector<Vec3> feet;
  for (const bool cameras : {false, true}) {
    for (const EnemySetup& enemy : scenario.enemies) {
      constexpr double kHighestMountM = 30;
      const Post& post = enemy.post;
      if (post.camera == cameras)
        feet.push_back(cameras ? scenario.level->floor(post.at, 0, kHighestMountM).value_or(post.at) : post.at);
    }
    if (!feet.empty()) break;
  }
  return feet;
}

/// Ascending. A guard on a tower has next to no ground of its own, so a small part takes in the largest too.
std::vector<int> places_joined_to(std::span<const Vec3> feet, const Places& places, bool with_largest) {
  std::vector<int> parts(places.all.size(), -1);
  std::vector<size_t> sizes;
  for (int first = 0; first < places.size(); ++first) {
    if (parts[static_cast<size_t>(first)] >= 0) continue;
    const int part = parts[static_cast<size_t>(first)] = static_cast<int>(sizes.size());
    sizes.push_back(0);
    for (std::vector<int> open{first}; !open.empty(); ++sizes.back()) {
      const int place = open.back();
      open.pop_back();
      for (const PlaceStep& step : places.steps_of(place)) {
        if (std::exchange(parts[static_cast<size_t>(step.to)], part) < 0) open.push_back(step.to);
      }
    }
  }
  std::vector<bool> taken(sizes.size());
  size_t count = 0;
  for (const Vec3& at : feet) {
    const std::vector<int> near = places.around(at, 3);
    const auto nearest =
        std::ranges::min_element(near, {}, [&](int place) { return distance(places[place].at(), at); });
    if (nearest == near.end()) continue;
    const auto part = static_cast<size_t>(parts[static_cast<size_t>(*nearest)]);
    count += taken[part] ? 0 : sizes[part];
    taken[part] = true;
  }
  constexpr size_t kFewPlaces = 60;
  if (with_largest && count < kFewPlaces && !sizes.empty())
    taken[static_cast<size_t>(std::ranges::max_element(sizes) - sizes.begin())] = true;
  std::vector<int> joined;
  for (int place = 0; place < places.size(); ++place) {
    if (taken[static_cast<size_t>(parts[static_cast<size_t>(place)])]) joined.push_back(place);
  }
  return joined;
}

}  // namespace

PatrolSurvey::PatrolSurvey(const RunSpec& run_spec, std::uint64_t run_seed, PlayerSetup its_player, double horizon_s,
                           std::optional<Stance> only, Simulator& simulator, Workers& workers)
    : spec(run_spec),
      seed(run_seed),
      player(std::move(its_player)),
      patrols(record_patrols(simulator, scenario(), spec.presets, seed, player.team, horizon_s)),
      world_(world_in(simulator)),
      places_(world_->places()),
      ground_(places_joined_to(footholds_of(scenario(), player), places_, player.path->waypoints.empty())),
      table_(std::make_unique<WatchTable>(places_)) {
  constexpr size_t kPlacesAtOnce = 128;
  workers.for_each((ground_.size() + kPlacesAtOnce - 1) / kPlacesAtOnce, [&](Simulator& worker, size_t batch) {
    const std::shared_ptr<World> world = world_in(worker);
    IntervalFinder finder(patrols, player.intruder(), *world, only);
    for (size_t index = batch * kPlacesAtOnce; index < std::min(ground_.size(), (batch + 1) * kPlacesAtOnce); ++index)
      table_->intervals_at(ground_[index], finder);
  });
  std::erase_if(ground_, [&](int place) { return place >= places_.grid_size(); });
}

}  // namespace lastseen
