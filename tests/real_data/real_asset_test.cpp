#include <catch2/catch.hpp>

#include "support/program.h"

using namespace lastseen::test;

TEST_CASE("Export changes three values of a real Unity asset") {
  NEEDS_REAL_DATA();
  const TempFolder folder;
  std::string asset = read_file(real_data_path("data/assets/DefaultEnemyProperties.asset"));
  folder.write("Guard.asset", asset);
  folder.write("map.yaml",
               "body.speed_mps: Speed\nperception.fov_deg: {field: MonoBehaviour.FOV, scale: 0.5}\n"
               "perception.sight_range_m: ViewDistance\n");
  CHECK(run_program(folder, {"export", "ordinary", "--into", "Guard.asset", "--map", "map.yaml"}).exit_code == 0);
  for (const auto& [from, to] : std::vector<std::pair<std::string, std::string>>{
           {"Speed: 1.5", "Speed: 3.5"}, {"FOV: 70", "FOV: 105"}, {"ViewDistance: 3", "ViewDistance: 40"}})
    asset.replace(asset.find(from), from.size(), to);
  CHECK(folder.read("Guard.asset") == asset);
}

TEST_CASE("A real Godot scene takes a property that it had left at its default") {
  NEEDS_REAL_DATA();
  const TempFolder folder;
  std::string scene = read_file(real_data_path("data/assets/godot_mob.tscn"));
  folder.write("Mob.tscn", scene);
  folder.write("map.yaml", "body.speed_mps: {field: min_speed, add: true}\n");
  CHECK(run_program(folder, {"export", "ordinary", "--into", "Mob.tscn", "--map", "map.yaml"}).exit_code == 0);
  CHECK(folder.read("Mob.tscn") ==
        scene.insert(scene.find("\n\n", scene.find("[node name=\"Mob\"")), "\nmin_speed = 3.5"));
}
