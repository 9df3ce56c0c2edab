#include <catch2/catch.hpp>

#include "run/run.h"
#include "support/play.h"

namespace lastseen::test {

TEST_CASE("A result tells where the players went, who was there and what the doors did") {
  Played played = play(R"(
level:
  boxes: [{min: [-9, -1, -9], max: [9, 0, 9]}]
  doors: [{id: gate, min: [-9, 0, 4], max: [9, 3, 4.2]}]
duration_s: 4
enemies: [{id: guard, at: [0, 0, 0]}, {id: relief, at: [1, 0, 0]}]
players: [{id: thief, path: [{at: [-4, 0, 6]}, {at: [4, 0, 6], t: 4}]}]
events:
  - {t: 1, door: {id: gate, open: false}}
  - {t: 2, door: {id: gate, open: true}}
  - {t: 1, spawn: thief}
  - {t: 3, despawn: thief}
  - {t: 9, spawn: relief}
)");
  const std::shared_ptr<World> world = world_of(played.file.scenario.level);
  // Nothing of the script is needed.
  played.file.scenario = {};
  const History& history = played.result.history;

  CHECK(near(history.player_at(0, 90).at, {-1, 0, 6}));
  for (const Tick tick : {0, 59, 60, 119, 120, 179, 180, 240}) {
    CAPTURE(tick);
    CHECK(history.present(player_actor(0), tick) == (tick >= 60 && tick < 180));
    CHECK(history.present(enemy_actor(0), tick));
    CHECK_FALSE(history.present(enemy_actor(1), tick));
    history.restore(*world, tick);
    CHECK(world->doors().any_shut() == (tick >= 60 && tick < 120));
  }
}

TEST_CASE("A run advances to the tick asked for, and no farther than its last") {
  const Played played = play(floor_with() + "duration_s: 3\nenemies: [{at: [0, 0, 0], patrol: [{at: [0, 0, 19]}]}]\n",
                             {"body.speed_mps=2"});
  Run run(shared_simulator(), played.file.scenario, played.presets, 0, Detail::Metrics);
  run.advance_to(90);
  CHECK(run.now() == 90);
  CHECK(near(run.enemy(0).body().feet(), {0, 0, 3}));
  run.advance_to(30);
  CHECK(run.now() == 90);
  run.advance_to(kNever);
  CHECK(run.now() == 180);
}

}  // namespace lastseen::test
