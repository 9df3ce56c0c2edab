#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "support/play.h"
#include "support/program.h"

namespace lastseen::test {
namespace {

using nlohmann::json;

json dungeon_cases() {
  json cases = json::parse(read_file(real_data_path("peer/dungeon_cases.json")));
  REQUIRE(cases.size() == 55);
  return cases;
}

std::string scenario_of(const json& escape, double duration_s, const std::string& level = "recast_dungeon.obj") {
  json path = json::array();
  for (const json& point : escape["path"]) path.push_back({{"t", point[0]}, {"at", {point[1], point[2], point[3]}}});
  json scenario;
  scenario["level"] = real_data_path("data/levels/" + level).generic_string();
  scenario["duration_s"] = duration_s;
  scenario["enemies"][0] = {{"id", "guard"}, {"at", escape["guard"]}, {"yaw_deg", escape["yaw_deg"]}};
  scenario["players"][0]["path"] = path;
  return scenario.dump();
}

}  // namespace

TEST_CASE("The corner example gives its worked numbers") {
  NEEDS_REAL_DATA();
  const std::string scenario = read_file(real_data_path("examples/corner.yaml"));
  const auto [preset, motion_x, deadline_s] =
      GENERATE(table<std::string, double, double>({{"ordinary", 5.75, 6.6}, {"weak", 5, 3.6}}));
  const Played played = play(scenario, {}, preset);
  CHECK(played.number("first_sight_s") == 0);
  CHECK(played.number("detection_s") == 0.25);
  const SearchRecord& search = played.search();
  CHECK(played.seconds(search.origin.last_sight) == 0.6);
  CHECK(played.seconds(search.start) == 0.75);
  CHECK(played.seconds(search.deadline) == deadline_s);
  CHECK(near(search.origin.anchor, {2, 0, 10}));
  CHECK(near(search.origin.velocity.value(), {5, 0, 0}));
  CHECK(search.predictions.at(1).source == PredictionSource::Motion);
  CHECK(near(search.predictions.at(1).at, {motion_x, 0, 10}));
}

TEST_CASE("On the dungeon, first and last sightings equal Godot's") {
  NEEDS_REAL_DATA();
  const std::string level = GENERATE("recast_dungeon.obj", "navcat_dungeon.gltf");
  for (const json& escape : dungeon_cases()) {
    const std::string scenario = scenario_of(escape, 10, level);
    INFO(scenario);
    CHECK(play(scenario).number("first_sight_s") == escape["first_sight_s"].get<double>());
    const Played all_round = play(scenario, {"perception.fov_deg=360"});
    CHECK(all_round.seconds(all_round.search().origin.last_sight) == escape["last_sight_s"].get<double>());
  }
}

TEST_CASE("On the dungeon, no enemy stands in a wall or off the floor") {
  NEEDS_REAL_DATA();
  const std::string preset = GENERATE("weak", "ordinary", "persistent");
  const std::string on_sight = GENERATE("watch", "chase");
  double walked_m = 0;
  for (const json& escape : dungeon_cases()) {
    const std::string scenario = scenario_of(escape, 40);
    const Played played = play(scenario, {"behaviour.on_sight=" + on_sight}, preset);
    const Level& level = *played.file.scenario.level;
    CAPTURE(preset, on_sight, scenario);
    Vec3 last = played.position("guard", 0);
    for (const TraceEvent& pose : played.events("pose", "guard")) {
      const Vec3 feet = field<Vec3>(pose, "at");
      CAPTURE(pose.tick, feet);
      CHECK(level.floor(feet, 0.01, 0.01));
      CHECK_FALSE(level.inside_solid(raised(feet, 0.9)));
      CHECK_FALSE(level.blocked(raised(feet, 0.01), raised(feet, 1.7), Blocks::Walking));
      CHECK_FALSE(level.blocked(raised(last, 0.9), raised(feet, 0.9), Blocks::Walking));
      walked_m += distance(last, feet);
      last = feet;
    }
  }
  CHECK(walked_m > 50);
}

}  // namespace lastseen::test
