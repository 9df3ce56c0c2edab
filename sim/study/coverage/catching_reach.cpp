#include "study/coverage/catching_reach.h"

#include <algorithm>

namespace lastseen {

CatchingReach::CatchingReach(const PatrolSurvey& survey, Simulator& simulator) {
  const Scenario& scenario = survey.scenario();
  for (size_t enemy = 0; enemy < scenario.enemies.size(); ++enemy) {
    const Watcher& watcher = survey.patrols.watchers[enemy];
    if (watcher.preset->behaviour.catch_range_m == 0 || !watcher.reacts || watcher.looks.empty()) continue;
    std::shared_ptr<World> world = simulator.world(scenario.level, watcher.preset->body);
    if (const std::optional<Ground> post = world->ground_at(scenario.enemies[enemy].post.at))
      catchers_.push_back({watcher.preset, std::move(world), *post});
  }
  std::vector<size_t> always_shut = survey.patrols.doors.front().shut;
  for (const DoorState& state : survey.patrols.doors)
    std::erase_if(always_shut, [&](size_t door) { return !std::ranges::binary_search(state.shut, door); });
  for (const Catcher& catcher : catchers_) {
    catcher.world->doors().shut_only(always_shut);
    catcher.world->doors().open_those_of_enemies();
  }
}

bool CatchingReach::can_get_to(Catcher& catcher, const Ground& ground) {
  World& world = *catcher.world;
  const std::uint64_t key =
      world.doors().any_shut() ? ground.patch : static_cast<std::uint64_t>(world.navmesh().island_of(ground.patch));
  const auto [known, is_new] = catcher.reaches.try_emplace(key);
  if (is_new) known->second = world.reaches(kWalkingEnemy, catcher.post, ground) != Answer::No;
  return known->second;
}

bool CatchingReach::covers(Vec3 feet) {
  return std::ranges::any_of(catchers_, [&](Catcher& catcher) {
    World& world = *catcher.world;
    const double range_m = catcher.preset->behaviour.catch_range_m;
    const std::vector<NearbyGround> options = world.navmesh_near(feet, range_m, range_m);
    return std::ranges::any_of(options, [&](const NearbyGround& option) {
      const Vec3 at = world.floor_under_navmesh(option.ground.at).value_or(option.ground.at);
      return distance(at, feet) <= range_m && can_get_to(catcher, option.ground) &&
             world.clear(raised(at, catcher.preset->body.height_m / 2), raised(feet, height_of(Stance::Crouch) / 2),
                         Blocks::Walking);
    });
  });
}

}  // namespace lastseen
