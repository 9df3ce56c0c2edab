#include <catch2/catch.hpp>

#include "squad/stepper.h"

// A game steps its squad with one call a tick, and brings only its senses.

namespace lastseen {
namespace {

class OpenFloor final : public LevelQueries {
 public:
  Answer line_of_sight(Vec3 /*from*/, Vec3 /*to*/, Blocks /*blocks*/) override { return Answer::Yes; }
  std::optional<Hit> first_hit(Vec3 /*from*/, Vec3 /*to*/, Blocks /*blocks*/) override { return std::nullopt; }
  bool inside_solid(Vec3 point) override { return point.y < 0; }
  std::optional<Vec3> floor(Vec3 point, double /*above_m*/, double /*below_m*/) override { return horizontal(point); }
  std::optional<Ground> project(Vec3 point, double /*vertical_m*/) override { return Ground{horizontal(point)}; }
  Answer route(const Ground& from, const Ground& to, Route& route) override {
    route.clear();
    for (const Vec3 corner : {from.at, to.at}) route.extend_to(corner);
    return Answer::Yes;
  }
  int geometry_version() const override { return 0; }
};

/// A game in which a sample costs one ray, and only enemy 0 sees the player, for the first second.
struct Game final : Surroundings {
  explicit Game(std::optional<int> sight_rays = {}) : enemies(squad, sight_rays) {}

  const Sample* take_sample(int enemy, const Sensor& sensor, std::int64_t& rays_left) override {
    if (rays_left == 0) return nullptr;
    --rays_left;
    sampled.emplace_back(squad.now, enemy);
    sample.clear();
    if (enemy == 0 && squad.now <= 60) sample.sightings.push_back({{}, squad.now, {0, 1, 10}, {0, 0, 10}, sensor.eye});
    return &sample;
  }

  void play_each_tick_before(Tick end) {
    for (; squad.now < end; ++squad.now) enemies.step(*this);
  }

  OpenFloor level;
  Squad squad{Clock{}, Budgets({}), Journal(TraceLevel::None)};
  SquadStepper enemies;
  Sample sample;
  std::vector<std::pair<Tick, int>> sampled;
};

}  // namespace

TEST_CASE("With one ray a tick, three enemies sample one after another") {
  const Preset preset;
  const Post post;
  Game game(1);
  for (int count = 0; count < 3; ++count) game.enemies.add(preset, post, game.level);
  game.play_each_tick_before(9);
  CHECK(game.sampled == std::vector<std::pair<Tick, int>>{{0, 0}, {1, 1}, {2, 2}});
  CHECK(game.squad.tallies.longest_wait == 2);
}

TEST_CASE("A detection is reported to the allies in range that are there, and to nobody else") {
  Preset preset;
  preset.perception.report_range_m = 5;
  const Post near{.at = {4, 0, 0}};
  const Post far{.at = {6, 0, 0}};
  const Post own;
  Game game;
  game.enemies.add(preset, own, game.level);
  game.enemies.add(preset, near, game.level);
  game.enemies.add(preset, far, game.level);
  game.enemies.add(preset, near, game.level, 1);
  game.enemies.add(preset, near, game.level, 0, false);
  const auto knows = [&](int enemy) { return game.enemies.enemy(enemy).memory().find(0) != nullptr; };

  // The reaction ends on tick 15, and the next sample is on tick 18.
  game.play_each_tick_before(18);
  CHECK_FALSE(knows(1));
  game.play_each_tick_before(19);
  CHECK(knows(1));
  for (const int other : {2, 3, 4}) CHECK_FALSE(knows(other));
}

TEST_CASE("The belief search is refused on a level that offers no places") {
  Preset preset;
  preset.search.strategy = Strategy::Belief;
  const Post post;
  Game game;
  CHECK_THROWS_WITH(game.enemies.add(preset, post, game.level), Catch::Contains("LevelQueries::places"));
  CHECK(game.enemies.size() == 0);
}

TEST_CASE("Passing over the ticks that a step calls idle changes no decision") {
  const Preset preset;
  const Post post;
  Game slow;
  Game quick;
  for (Game* game : {&slow, &quick}) game->enemies.add(preset, post, game->level);
  slow.play_each_tick_before(600);
  int steps = 0;
  for (; quick.squad.now < 600; ++steps) quick.squad.now = quick.enemies.step(quick);
  CHECK(steps < 300);
  CHECK(quick.squad.journal.digest() == slow.squad.journal.digest());
  CHECK(quick.enemies.enemy(0).finish().at(0).searches.size() == 1);
}

}  // namespace lastseen
