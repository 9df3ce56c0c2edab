#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "run/run.h"
#include "study/infiltrate/infiltration.h"

using namespace lastseen;

namespace {

constexpr double kHeistHorizonS = 24;

/// A hall 14 m by 20 m with a few boxes, one to three patrols, and senses of every kind.
class RandomHeist {
 public:
  RandomHeist(std::uint64_t seed, NavMeshCache& navmeshes) : random_{seed, 15}, simulator_(navmeshes) {
    Geometry geometry;
    const int object = geometry.add_object({"hall"});
    geometry.add_box({{-7, -1, -10}, {7, 0, 10}}, object);
    for (int box = 0; box < 7; ++box) {
      const Vec3 corner{random_.between(-7, 5), 0, random_.between(-7, 5)};
      geometry.add_box({corner, corner + Vec3{random_.between(0.3, 4), box < 2 ? 1.3 : 3, random_.between(0.3, 2)}},
                       object);
    }
    if (seed % 3 == 0) geometry.areas.push_back({"shadow", {{-7, 0, -3}, {random_.between(-5, 0), 2, 5}}, 0.3});
    Scenario& scenario = file_.scenario;
    scenario.level = std::make_shared<const Level>(std::move(geometry));
    scenario.duration_s = kHeistHorizonS;
    world_ = simulator_.world(scenario.level, {});
    start_ = world_->ground_at({random_.between(-6, 6), 0, -9}).value();
    goal_ = world_->ground_at({random_.between(-6, 6), 0, 9}).value();
    scenario.players.push_back({.id = "thief",
                                .path = std::make_shared<const PlayerPath>(PlayerPath{{{0, start_.at}}}),
                                .goals = {{goal_.at}}});
    for (size_t enemy = 0; enemy <= seed / 4 % 3; ++enemy) {
      const Vec3 post = draw_ground(-3, 8).at;
      const Vec3 turn = draw_ground(-3, 8).at;
      scenario.enemies.push_back(
          {"guard", {post, random_.between(-60, 60), {{turn, random_.between(0, 3)}, {post, 1}}}});
      Preset& preset = spec.presets.emplace_back();
      preset.perception.sight_range_m = random_.between(7, 22);
      preset.perception.fov_deg = random_.between(70, 240);
      preset.body.speed_mps = random_.between(1, 3);
      preset.awareness.enabled = seed % 4 == 1;
      preset.perception.footstep_loudness = seed % 4 == 2 ? 0.2 : 0;
      preset.perception.hearing_from = HearingFrom::Source;
    }
  }

  RunSpec spec{&file_};

  bool is_joined() { return world_->island_of(start_) == world_->island_of(goal_); }

  /// Through up to three places, at a run or creeping, with waits.
  PlayerPath draw_route() {
    PlayerPath path{{{0, start_.at, Stance::Crouch}}};
    Ground from = start_;
    for (std::uint64_t left = random_.below(4) + 1; left-- > 0;) {
      const Ground to = left == 0 ? goal_ : draw_ground(-9, 9);
      const bool creeps = random_.below(5) == 0;
      path.waypoints.back().stance = Stance::Crouch;
      path.waypoints.push_back(
          {path.waypoints.back().t + random_.between(0, 6), from.at, creeps ? Stance::Crouch : Stance::Stand});
      Route route;
      REQUIRE(world_->route_for(kWalkingEnemy, from, to, route) == Answer::Yes);
      path.walk(*world_, route, creeps ? 1.5 : 5, {});
      from = to;
    }
    return path;
  }

  /// In a real run, and moved so far to one side.
  bool is_ghosted(PlayerPath path, Vec3 aside = {}) {
    for (Waypoint& point : path.waypoints) point.at = point.at + aside;
    Scenario scenario = file_.scenario;
    scenario.players.front().path = std::make_shared<const PlayerPath>(std::move(path));
    Run run(simulator_, scenario, spec.presets, 0, Detail::Metrics);
    // Most are seen early, and need not be played out.
    for (Tick tick = 60; tick < scenario.clock.ticks(kHeistHorizonS); tick += 60) {
      run.advance_to(tick);
      for (int enemy = 0; enemy < std::ssize(scenario.enemies); ++enemy) {
        if (run.enemy(enemy).memory().alerted()) return false;
      }
    }
    return run.finish().fate() == Fate::Ghosted;
  }

  bool some_route_has_room_to_spare() {
    for (int attempt = 0; attempt < 500; ++attempt) {
      const PlayerPath path = draw_route();
      const auto holds = [&](Vec3 aside) { return is_ghosted(path, aside); };
      if (std::ranges::all_of(std::array<Vec3, 5>{{{}, {0.75, 0, 0}, {-0.75, 0, 0}, {0, 0, 0.75}, {0, 0, -0.75}}},
                              holds))
        return true;
    }
    return false;
  }

 private:
  Ground draw_ground(double least_z, double most_z) {
    while (true) {
      const std::optional<Ground> ground =
          world_->ground_at({random_.between(-6.5, 6.5), 0, random_.between(least_z, most_z)});
      if (ground && world_->island_of(*ground) == world_->island_of(start_)) return *ground;
    }
  }

  Random random_;
  Simulator simulator_;
  ScenarioFile file_;
  std::shared_ptr<World> world_;
  Ground start_;
  Ground goal_;
};

}  // namespace

TEST_CASE(
    "On random patrolled levels every route is ghosted, and none is missed that chance finds with room to spare") {
  int possible = 0;
  int impossible = 0;
  int found_by_chance = 0;
  for (std::uint64_t seed = 0; possible + impossible < 200; ++seed) {
    CAPTURE(seed);
    NavMeshCache navmeshes(1);
    RandomHeist heist(seed, navmeshes);
    if (!heist.is_joined()) continue;
    Simulator simulator(navmeshes);
    Workers workers(navmeshes, 1);
    const PatrolSurvey survey(heist.spec, 0, heist.spec.file->scenario.players.front(), kHeistHorizonS, {}, simulator,
                              workers);
    const Infiltration found = infiltrate(survey, simulator, workers);
    ++(found.possible() ? possible : impossible);
    for (const TriedRoute& route : found.routes) CHECK(heist.is_ghosted(route.path));
    if (!found.possible()) CHECK_FALSE(heist.some_route_has_room_to_spare());
    // That chance does find some shows that the check above can fail.
    if (found.possible() && found_by_chance < 10) found_by_chance += heist.some_route_has_room_to_spare() ? 1 : 0;
  }
  CHECK(possible > 50);
  CHECK(impossible > 20);
  CHECK(found_by_chance == 10);
}
