#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <sstream>

#include "core/random.h"
#include "io/level/level_file.h"
#include "support/play.h"
#include "support/program.h"

namespace lastseen::test {
namespace {

std::string level_line(const std::string& name) {
  return "level: " + yaml_string(real_data_path("data/levels/" + name).string()) + '\n';
}

/// Whether it loads; if not, there must be a message.
bool loads(const std::filesystem::path& path) {
  Diagnostics diagnostics;
  const bool loaded = LevelLoader().load({Node::Kind::Scalar, {}, path.string()}, {}, Values(diagnostics)) != nullptr;
  CHECK(loaded != diagnostics.failed());
  return loaded;
}

}  // namespace

TEST_CASE("Each real level loads at its true size") {
  NEEDS_REAL_DATA();
  const auto [name, triangles, across_m] =
      GENERATE(table<std::string, size_t, double>({{"recast_dungeon.obj", 10133, 74.3},
                                                   {"navcat_dungeon.gltf", 10133, 74.3},
                                                   {"recast_undulating.obj", 5202, 98.9},
                                                   {"dotrecast_house.obj", 4494, 19.75},
                                                   {"navcat_bridges.glb", 7157, 28},
                                                   {"threepathfinding_tower_meshopt.glb", 11241, 6},
                                                   {"unity_50shooter_level.fbx", 460, 34}}));
  CAPTURE(name);
  const std::shared_ptr<World> world = world_of(level_line(name));
  CHECK(world->level().geometry().triangles.size() == triangles);
  CHECK(world->level().bounds().size().x == Approx(across_m).margin(0.05));
  CHECK_FALSE(world->navmesh().empty());
}

TEST_CASE("No real level gets a warning") {
  NEEDS_REAL_DATA();
  // The house has only the low levels of detail of most of its parts.
  const std::string name = GENERATE("levels/recast_dungeon.obj", "levels/dotrecast_house.obj",
                                    "levels/navcat_bridges.glb", "levels/unity_50shooter_level.fbx", "grids/arena.map");
  CHECK(run_program(TempFolder(), {"level", real_data_path("data/" + name)}).err.empty());
}

TEST_CASE("The mirrored blocks of the bridges are solid, and their tops are ground") {
  NEEDS_REAL_DATA();
  const std::shared_ptr<World> world = world_of(level_line("navcat_bridges.glb"));
  // Each block is 2 m high and stands at y = -1.
  for (const Vec3& top : {Vec3{7, 1, -1}, {-1, 1, -3}, {-7, 1, 3}}) {
    CAPTURE(top);
    CHECK(world->level().inside_solid(raised(top, -0.3)));
    CHECK(near(world->ground_at(top).value().at, top, 0.01));
  }
}

TEST_CASE("A real mesh that is cut short is refused, and a damaged one never crashes") {
  NEEDS_REAL_DATA();
  const std::string name = GENERATE("navcat_dungeon.gltf", "navcat_bridges.glb", "unity_50shooter_level.fbx",
                                    "threepathfinding_tower_meshopt.glb");
  const std::string sound = read_file(real_data_path("data/levels/" + name));
  const TempFolder folder;
  Random random{sound.size()};
  for (size_t trial = 0; trial < 20; ++trial) {
    CAPTURE(name, trial);
    CHECK_FALSE(loads(folder.write(name, sound.substr(0, sound.size() * trial / 21))));
    std::string damaged = sound;
    for (int flip = 0; flip < 3; ++flip) damaged[random.below(60000)] = static_cast<char>(random.below(256));
    loads(folder.write(name, damaged));
  }
}

TEST_CASE("Walks on the MovingAI maps are complete and near their optimal length") {
  NEEDS_REAL_DATA();
  const std::string map = real_data_path("data/grids/").string() + GENERATE("arena.map", "den312d.map");
  std::istringstream rows(read_file(map + ".scen"));
  std::string word;
  std::getline(rows, word);
  std::vector<double> ratios;
  Vec3 from;
  Vec3 to;
  for (double optimal = 0; rows >> word >> word >> word >> word >> from.x >> from.z >> to.x >> to.z >> optimal;) {
    const Vec3 start = from * 2 + Vec3{1, 0, 1};
    const Vec3 goal = to * 2 + Vec3{1, 0, 1};
    CAPTURE(map, start, goal);
    const Played played =
        play(fmt::format("level: {{grid: {0}, cell_m: 2}}\nduration_s: 0\nenemies: [{{at: [{1}, 0, {2}]}}]\n"
                         "players: [{{path: [{{at: [{1}, 0, {2}]}}, {{at: [{3}, 0, {4}], speed_mps: 1}}]}}]",
                         yaml_string(map), start.x, start.z, goal.x, goal.z));
    const Waypoint& end = played.file.scenario.players.at(0).path->waypoints.back();
    CHECK(near(end.at, goal));
    ratios.push_back(end.t / (2 * optimal));
  }
  REQUIRE(ratios.size() >= 130);
  CAPTURE(map, ratios.size());
  CHECK(std::ranges::min(ratios) >= 0.82);
  CHECK(std::ranges::max(ratios) <= 1.12);
}

}  // namespace lastseen::test
