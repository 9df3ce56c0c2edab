#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "core/lists.h"
#include "run/run.h"
#include "study/infiltrate/infiltration.h"

using namespace lastseen;

namespace {

constexpr double kHeistHorizonS = 24;
constexpr double kPlaceWidthM = 0.75;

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
                                .goals = {{{goal_.at}}}});
    for (size_t enemy = 0; enemy <= seed / 4 % 3; ++enemy) {
      const Vec3 post = draw_ground(-3, 8).at;
      const Vec3 turn = draw_ground(-3, 8).at;
      scenario.enemies.push_back(
          {"guard", {post, random_.between(-60, 60), {{turn, random_.between(0, 3)}, {post, 1}}}});
      Preset& preset = spec.presets.emplace_back();
      preset.perception.sight_range_m = random_.between(7, 22);
      preset.perception.fov_deg = random_.between(70, 240);
      preset.body.speed_mps = random_.between(1, 3);
      preset.awareness.enabled = seed % 2 == 1;
      preset.perception.footstep_loudness = seed % 5 >= 3 ? 0.2 : 0;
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

  /// In a real run, with a start anywhere in its window, and the guards changed as the manual says that the margin
  /// allows.
  bool holds(const TriedRoute& route, int margin) {
    // Half of the draws lie at an end of their range.
    const auto share = [&] { return std::clamp(random_.between(-0.5, 1.5), 0.0, 1.0); };
    const double timing_s = 0.3 * margin;
    const double delay_s = route.earliest_s + share() * route.window_s() - route.leave_s();
    // To let a guard be early, all else starts late.
    PlayerPath path = route.path;
    for (Waypoint& point : std::span(path.waypoints).subspan(1)) point.t = std::max(point.t + delay_s, 0.0) + timing_s;
    Scenario scenario = playing(std::move(path), timing_s);
    scenario.duration_s += 1;
    std::vector<Preset> presets = spec.presets;
    for (size_t enemy = 0; enemy < presets.size(); ++enemy) {
      PerceptionSettings& senses = presets[enemy].perception;
      senses.sight_width_m += 0.4 * margin * share();
      senses.sight_range_m *= 1 + 0.1 * margin * share();
      senses.hearing_range_m *= 1 + 0.1 * margin * share();
      senses.fov_deg += 8 * margin * share();
      if (margin > 0 && random_.below(2) == 0) senses.sight_points = {0, 0.5, 1};
      scenario.enemies[enemy].post.start_wait_s = 2 * timing_s * share();
    }
    return ghosted_way(with_any_phases(std::move(scenario)), presets).has_value();
  }

  bool someone_has_room_to_spare() {
    std::vector<Preset> keener = spec.presets;
    for (Preset& preset : keener) {
      preset.perception.sight_width_m += kPlaceWidthM;
      preset.perception.sight_range_m += kPlaceWidthM;
      preset.perception.hearing_range_m += kPlaceWidthM / 0.2;
    }
    const auto has_room = [&](const Scenario& scenario) {
      const std::optional<PlayerPath> way = ghosted_way(scenario, spec.presets);
      for (int run = 0; way && run < 8; ++run) {
        if (!ghosted_way(with_any_phases(playing(*way, 0)), run % 2 == 0 ? keener : spec.presets)) return false;
      }
      return way.has_value();
    };
    for (int attempt = 0; attempt < 300; ++attempt) {
      Scenario scenario = playing(draw_route(), 0);
      if (attempt < 30) {
        scenario = playing({{{0, start_.at}}}, attempt == 0 ? 0 : random_.between(0, 16));
        scenario.players.front().style = attempt < 4 ? Style::Careful : Style::Rush;
      }
      if (has_room(scenario)) return true;
    }
    return false;
  }

 private:
  Scenario playing(PlayerPath path, double start_s) const {
    Scenario scenario = file_.scenario;
    scenario.players.front().path = std::make_shared<const PlayerPath>(std::move(path));
    scenario.players.front().start_s = start_s;
    if (start_s > 0) scenario.events.push_back({start_s, PresenceEvent{player_actor(0), true}});
    return scenario;
  }

  Scenario with_any_phases(Scenario scenario) {
    scenario.players.front().footstep_phase_s = random_.between(0, 0.5);
    for (auto& enemy : scenario.enemies) enemy.post.first_sample_s = random_.between(0, 0.15);
    return scenario;
  }

  std::optional<PlayerPath> ghosted_way(const Scenario& scenario, std::span<const Preset> presets) {
    Run run(simulator_, scenario, presets, 0, Detail::Metrics);
    const RunResult result = run.finish();
    return result.fate() == Fate::Ghosted ? std::optional(result.history.path_of(0)) : std::nullopt;
  }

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

TEST_CASE("On random patrolled levels every route keeps its margin, and none is missed that has room to spare") {
  std::map<std::optional<int>, int> by_margin;
  int found_by_chance = 0;
  for (std::uint64_t seed = 0, levels = 0; levels < 200; ++seed) {
    CAPTURE(seed);
    NavMeshCache navmeshes(1);
    RandomHeist heist(seed, navmeshes);
    if (!heist.is_joined()) continue;
    ++levels;
    Simulator simulator(navmeshes);
    Workers workers(navmeshes, 1);
    const PatrolSurvey survey(heist.spec, 0, heist.spec.file->scenario.players.front(), kHeistHorizonS, simulator);
    const Infiltration found = infiltrate(survey, {}, simulator, workers);
    ++by_margin[found.margin];
    for (const TriedRoute& route : found.routes) {
      CAPTURE(route.name, *found.margin, found.disturbs, route.earliest_s, route.latest_s);
      int held = 0;
      for (int run = 0; run < 20; ++run) held += heist.holds(route, *found.margin) ? 1 : 0;
      CHECK(held == 20);
    }
    if (!found.possible()) CHECK_FALSE(heist.someone_has_room_to_spare());
    // That chance does find some shows that the check above can fail.
    if (found.possible() && found_by_chance < 10) found_by_chance += heist.someone_has_room_to_spare() ? 1 : 0;
  }
  CHECK(by_margin[std::nullopt] > 20);
  for (int margin = 0; margin <= 3; ++margin) CHECK(by_margin[margin] >= 5);
  CHECK(found_by_chance == 10);
}
