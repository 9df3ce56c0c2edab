#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "support/play.h"
#include "support/program.h"

namespace lastseen::test {
namespace {

/// Flat to z = 2, then two ridges whose sides rise 3 m in 4 m, so that each is 5 m long; flat again from z = 18.
std::string ridges_in(const TempFolder& folder) {
  std::string mesh;
  const std::vector<std::pair<int, int>> profile{{-4, 0}, {2, 0}, {6, 3}, {10, 0}, {14, 3}, {18, 0}, {24, 0}};
  for (const auto& [z, y] : profile) mesh += fmt::format("v -4 {0} {1}\nv 4 {0} {1}\n", y, z);
  for (size_t row = 1; row < profile.size(); ++row)
    mesh += fmt::format("f {} {} {} {}\n", 2 * row - 1, 2 * row + 1, 2 * row + 2, 2 * row);
  return fmt::format("level: {}\n", folder.write("ridges.obj", mesh).string());
}

double route_length(const std::string& level_line, Vec3 from, Vec3 to) {
  const std::shared_ptr<World> world = world_of(level_line);
  Route route;
  REQUIRE(world->route_for(kWalkingEnemy, *world->ground_at(from), *world->ground_at(to), route) == Answer::Yes);
  return route.length_m;
}

}  // namespace

TEST_CASE("S3: a route over hills is as long as the ground under it") {
  const TempFolder folder;
  CHECK(route_length(ridges_in(folder), {0, 0, 0}, {0, 0, 20}) == Approx(2 + 4 * 5 + 2).margin(0.1));
}

TEST_CASE("S3: stairs count as the slope that they make, not as treads and risers") {
  std::string steps;
  for (int step = 1; step <= 12; ++step) {
    steps +=
        fmt::format("{}{{min: [-2, 0, {}], max: [2, {}, 12]}}", step > 1 ? ", " : "", 0.5 * step - 0.25, 0.25 * step);
  }
  // 4 m of floor, a flight that rises 3 m in 6 m, and 4 m of landing. Treads and risers would make 17 m.
  CHECK(route_length(floor_with(steps), {0, 0, -4}, {0, 3, 10}) == Approx(8 + std::hypot(6, 3)).margin(0.15));
}

TEST_CASE("Enemies and players keep their speed over the ground on hills") {
  const TempFolder folder;
  const Played played = play(ridges_in(folder) +
                             "duration_s: 6\n"
                             "enemies: [{id: guard, at: [2, 0, 0], patrol: [{at: [2, 0, 20]}, {at: [2, 0, 0]}], set: "
                             "{perception.sight_range_m: 0, body.speed_mps: 4}}]\n"
                             "players: [{id: player, path: [{at: [-2, 0, 0]}, {at: [-2, 0, 20], speed_mps: 4}]}]\n");
  for (const char* actor : {"guard", "player"}) {
    CAPTURE(actor);
    // After 12 m they are between the ridges.
    CHECK(played.position(actor, 3).z == Approx(10).margin(0.35));
    const std::vector<TraceEvent> poses = played.events("pose", actor);
    for (size_t pose = 1; pose < poses.size(); ++pose) {
      const double seconds = played.result.clock.seconds(poses[pose].tick - poses[pose - 1].tick);
      CHECK(distance(field<Vec3>(poses[pose], "at"), field<Vec3>(poses[pose - 1], "at")) <= 4.2 * seconds);
    }
  }
}

}  // namespace lastseen::test
