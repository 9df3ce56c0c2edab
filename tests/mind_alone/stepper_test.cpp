#include <catch2/catch.hpp>

#include "squad/stepper.h"
#include "support/open_floor.h"

namespace lastseen {
namespace {

/// Surroundings in which a sample costs one ray, and only enemy 0 sees the player, for the first second.
struct Stage final : Surroundings {
  explicit Stage(std::optional<int> sight_rays = {}) : enemies(squad, sight_rays) {}

  const Sample* take_sample(int enemy, const Sensor& sensor, std::int64_t& rays_left) override {
    if (rays_left == 0) return nullptr;
    --rays_left;
    sampled.emplace_back(squad.now, enemy);
    sample.clear();
    if (enemy == 0 && squad.now <= 60) sample.sightings.push_back({{}, squad.now, {0, 1, 10}, {0, 0, 10}, sensor.eye});
    return &sample;
  }
  void on_shot(int /*enemy*/, const Shot& /*shot*/) override {}
  void on_evidence() override {}

  void play_each_tick_before(Tick end) {
    for (; squad.now < end; ++squad.now) enemies.step(*this);
  }

  test::OpenFloor level;
  Squad squad{Clock{}, Budgets({}), Journal(Detail::Searches)};
  SquadStepper enemies;
  Sample sample;
  std::vector<std::pair<Tick, int>> sampled;
};

}  // namespace

TEST_CASE("With one ray a tick, three enemies sample one after another") {
  const Preset preset;
  const Post post;
  Stage stage(1);
  for (int count = 0; count < 3; ++count) stage.enemies.add(preset, post, stage.level);
  stage.play_each_tick_before(9);
  CHECK(stage.sampled == std::vector<std::pair<Tick, int>>{{0, 0}, {1, 1}, {2, 2}});
  CHECK(stage.squad.tallies.longest_wait == 2);
}

TEST_CASE("A detection is reported to the allies in range that are there, and to nobody else") {
  Preset preset;
  preset.perception.report_range_m = 5;
  const Post near{.at = {4, 0, 0}};
  const Post far{.at = {6, 0, 0}};
  const Post own;
  Stage stage;
  stage.enemies.add(preset, own, stage.level);
  stage.enemies.add(preset, near, stage.level);
  stage.enemies.add(preset, far, stage.level);
  stage.enemies.add(preset, near, stage.level, 1);
  stage.enemies.add(preset, near, stage.level, 0, false);
  const auto knows = [&](int enemy) { return stage.enemies.enemy(enemy).memory().find(0) != nullptr; };

  // The reaction ends on tick 15, and the next sample is on tick 18.
  stage.play_each_tick_before(18);
  CHECK_FALSE(knows(1));
  stage.play_each_tick_before(19);
  CHECK(knows(1));
  for (const int other : {2, 3, 4}) CHECK_FALSE(knows(other));
}

TEST_CASE("Passing over the ticks that a step calls idle changes no decision") {
  const Preset preset;
  const Post post;
  Stage slow;
  Stage quick;
  for (Stage* stage : {&slow, &quick}) stage->enemies.add(preset, post, stage->level);
  slow.play_each_tick_before(600);
  int steps = 0;
  for (; quick.squad.now < 600; ++steps) quick.squad.now = quick.enemies.step(quick);
  CHECK(steps < 300);
  CHECK(quick.squad.journal.digest() == slow.squad.journal.digest());
  CHECK(quick.enemies.wake(0).finish().at(0).searches.size() == 1);
}

}  // namespace lastseen
