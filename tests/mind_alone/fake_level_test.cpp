// The mind links and runs with a level that is only a LevelQueries, and so has no way to a player's true state.
#include <catch2/catch.hpp>

#include "enemy/enemy.h"
#include "support/open_floor.h"

namespace lastseen {
namespace {

/// A wall without thickness along z = 8, from x = 2 on.
class OneWall final : public test::OpenFloor {
 public:
  std::optional<Hit> first_hit(Vec3 from, Vec3 to, Blocks /*blocks*/) override {
    if ((from.z < 8) == (to.z < 8)) return std::nullopt;
    const Vec3 at = lerp(from, to, (8 - from.z) / (to.z - from.z));
    return at.x >= 2 ? std::optional(Hit{at, {0, 0, -1}}) : std::nullopt;
  }
  Answer route_for(const Traveller& /*who*/, const Ground& from, const Ground& to, Route& route) override {
    route.clear();
    route.extend_to(from.at);
    if (first_hit(from.at, to.at, Blocks::Walking)) route.extend_to({1.5, 0, 8});
    route.extend_to(to.at);
    return Answer::Yes;
  }
};

}  // namespace

TEST_CASE("The mind alone detects, searches behind a wall, gives up and goes home") {
  OneWall level;
  const Preset preset;
  const Post post;
  Squad squad{Clock{}, Budgets({}), Journal(Detail::Searches)};
  Enemy enemy(0, 0, preset, post, level, squad);

  std::vector<Sensor> poses;
  for (squad.now = 0; squad.now <= 1200; ++squad.now) {
    poses.push_back(enemy.sensor());
    if (enemy.sample_due()) {
      // A runner at 5 m/s, last seen at 0.6 s and never again.
      Sample sample;
      const Vec3 feet{-1 + 5 * squad.clock.seconds(squad.now), 0, 10};
      if (squad.now <= 36) sample.sightings.push_back({{}, squad.now, raised(feet, 1), feet, enemy.sensor().eye});
      enemy.perceive(sample);
    }
    enemy.decide();
    squad.budgets.serve(squad.now);
    enemy.move();
  }

  const Encounter encounter = enemy.finish().at(0);
  CHECK(encounter.detection == 15);
  REQUIRE(encounter.searches.size() == 1);
  const SearchRecord& search = encounter.searches.front();
  CHECK(search.start == 45);
  CHECK(search.end <= 36 + 360);
  CHECK(search.stop_reason != StopReason::RunEnded);
  CHECK(search.travel_m > 0);

  const Prediction& ahead = search.predictions.at(1);
  CHECK(distance(ahead.at, {5.75, 0, 10}) < 1e-9);
  REQUIRE(ahead.checked);
  const Vec3 eye = poses.at(static_cast<size_t>(*ahead.checked)).eye;
  CHECK_FALSE(level.clear(poses.front().eye, raised(ahead.at, 1), Blocks::Sight));
  CHECK(level.clear(eye, raised(ahead.at, 1), Blocks::Sight));

  CHECK(enemy.body().feet() == post.at);
  CHECK(enemy.body().yaw_deg() == post.yaw_deg);
}

}  // namespace lastseen
