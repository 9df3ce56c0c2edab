#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "study/generate/marked_heist.h"
#include "support/play.h"
#include "support/program.h"

using namespace lastseen;
using namespace lastseen::test;
using Catch::Contains;

namespace {

std::string vault_file(const std::string& name) {
  return source_path((name == "vault.glb" ? "scenarios/levels/" : "tests/levels/exports/") + name).generic_string();
}

std::string from_sample(const std::string& file, const std::string& field, const std::string& more = "") {
  return "{asset: " + source_path("tests/assets/samples/" + file).generic_string() + ", field: '" + field + "'" + more +
         "}";
}

Vec3 to_mm(Vec3 at) { return {round_to_parts(at.x, 1000), round_to_parts(at.y, 1000), round_to_parts(at.z, 1000)}; }

std::vector<Vec3> patrol_of(const Played& played) {
  std::vector<Vec3> points;
  for (const PatrolPoint& point : played.file.scenario.enemies.front().post.patrol) points.push_back(to_mm(point.at));
  return points;
}

/// Each entry is a path, whose parents come before it. A `+` at its end gives it faces.
std::vector<MeshNode> nodes_at(const std::vector<std::string>& paths) {
  std::vector<MeshNode> nodes;
  for (const std::string& path : paths) {
    const size_t slash = path.rfind('/');
    MeshNode& node = nodes.emplace_back(MeshNode{path.substr(slash + 1), {}, path.ends_with('+')});
    if (node.has_faces) node.name.pop_back();
    if (slash != std::string::npos) node.parent = std::ranges::find(paths, path.substr(0, slash)) - paths.begin();
  }
  return nodes;
}

}  // namespace

TEST_CASE("Nodes give the positions and yaws that Blender showed") {
  const std::string level = "duration_s: 0\nlevel: " + vault_file(GENERATE("vault.glb", "vault.fbx")) + "\n";
  const Played played = play(level +
                             "frame: blender\nenemies: [{at: {node: guard_a}, patrol: {nodes: 'Route_A/*', wait_s: "
                             "2}}, {at: {node: Guard_B}, yaw_deg: 7}]\n"
                             "players: [{at: {node: Start}, goals: [{nodes: 'Waypoint_?'}, {node: Goal}]}, {path: "
                             "[{nodes: 'Waypoint_1*', speed_mps: 2}]}]");
  const Scenario& scenario = played.file.scenario;
  // Blender's Y is our -Z.
  CHECK(near(scenario.enemies[0].post.at, {-5.5, 0, 6}));
  CHECK(scenario.enemies[0].post.yaw_deg == 90);
  CHECK(scenario.enemies[1].post.yaw_deg == 7);
  CHECK(patrol_of(played) == std::vector<Vec3>{{5.5, 0, 6}, {5.5, 0, -6}, {-5.5, 0, -6}, {-5.5, 0, 6}});
  CHECK(scenario.enemies[0].post.patrol.back().wait_s == 2);
  CHECK(std::ranges::equal(mapped(scenario.players[0].goals.all, &Goal::at),
                           std::vector<Vec3>{{5.5, 0, 6}, {5.5, 0, -6}, {13, 0, -3}}, {}, to_mm));
  CHECK(near(scenario.players[1].path->waypoints.back().at, {-5.5, 0, 6}));
  // A node that is not turned faces -Z in Godot, and +X in Unreal.
  for (const auto& [frame, yaw_deg] : {std::pair("godot", 180.0), {"unreal", 90.0}, {"unity", 0.0}}) {
    const Post post =
        play(level + "frame: " + frame + "\nenemies: [{at: {node: Guard_B}}]").file.scenario.enemies[0].post;
    CHECK(std::abs(post.yaw_deg) == yaw_deg);
    CHECK(near(post.at, {12, 0, 7}));
  }
}

TEST_CASE("An object of an OBJ file stands at the middle of its base") {
  const std::string level = "level: {mesh: " + vault_file("yard.obj") + ", ignore: [Pillar]}\nduration_s: 0\n";
  CHECK(near(play(level + "enemies: [{at: {node: Pillar}}]").file.scenario.enemies[0].post.at, {-7, 0, 7}));
}

TEST_CASE("Assets give their vectors") {
  const std::string patrol =
      GENERATE(from_sample("guard.tscn", "route"), from_sample("Game.ini", "Guard.Route", ", frame: unreal"),
               from_sample("guards.csv", "Guard.Route", ", frame: unreal"),
               from_sample("Guard.prefab", "stops", ", frame: unity"));
  const std::string start = floor_with() + "duration_s: 0\n";
  const Played played = play(start + "enemies: [{at: [0, 0, 0], patrol: " + patrol + "}]");
  CHECK(patrol_of(played) == std::vector<Vec3>{{1, 0, 2}, {-3, 0, 4.5}});
  CHECK(played.warnings.empty());
}

TEST_CASE("A curve gives its points and not their handles, and doubtful numbers get a warning") {
  const auto patrolling = [](const std::string& points) {
    return play(floor_with() + "duration_s: 0\nenemies: [{at: [0, 0, 0], patrol: " + points + "}]");
  };
  CHECK(patrol_of(patrolling(from_sample("guard.tscn", "Patrol.curve"))) ==
        std::vector<Vec3>{{1, 0, 2}, {3, 0, 4}, {5, 0, 6}});
  CHECK(patrol_of(patrolling(from_sample("guard.tscn", "Light.transform"))) == std::vector<Vec3>{{6, 0, 7}});
  CHECK_THAT(patrolling(from_sample("Guard.prefab", "stops")).warnings, Contains("'frame: unity'"));
}

TEST_CASE("A position that the game does not have is a mistake at its place") {
  const auto [at, cause] = GENERATE(table<std::string, std::string>(
      {{"{node: Gaurd_A}", "test.yaml:2:23: the level has no node 'Gaurd_A'; did you mean 'Guard_A'"},
       {"{node: 'Guard_*'}", "needs 'nodes'"},
       {"{nodes: 'Guard_*'}", "takes one position, and this gives 2"},
       {"{node: Store}", "the node 'Store': [0, 1.5, 0] is inside"},
       {"{node: Start, nodes: Start}", "not both"},
       {from_sample("Guard.prefab", "waypoints"), "no object of this scene"},
       {from_sample("Level.unity", "Guard_01.post"), "no number for y, which is left to its prefab"},
       {from_sample("guard.tscn", "mode"), "no vector"}}));
  CHECK_THAT(mistakes_in("level: " + vault_file("vault.glb") + "\nenemies: [{at: " + at + "}]"), Contains(cause));
}

TEST_CASE("Markers are known by their names") {
  const std::vector<MeshNode> nodes =
      nodes_at({"Enemy", "Enemy/Guard (2)", "Enemy/Guard (2)/Guard_Eye", "Enemy/Guard (2)/Body+", "Enemy/Guard (10)+",
                "GuardRail+", "Exit sign+", "Waypoints", "Waypoints/10", "Waypoints/9", "Guard1_WP2", "PatrolGuard",
                "PlayerStart", "Goal.001", "Lamp"});
  std::string found;
  for (const auto& [node, role] : find_markers(nodes))
    found += nodes[node].name + '=' + std::string(kMarkerRoleNames[static_cast<size_t>(role)]) + ' ';
  CHECK(found ==
        "Guard (2)=guard Guard (10)=guard PatrolGuard=guard Guard1_WP2=waypoint 9=waypoint 10=waypoint "
        "PlayerStart=start Goal.001=goal Lamp=other ");
  const std::vector<MeshNode> grouped = nodes_at({"Waypoints", "Waypoints/Waypoint.001", "Waypoints/Waypoint"});
  CHECK(NodeFinder(grouped).matching("Waypoint*") == std::vector<size_t>{2, 1});
}

TEST_CASE("A round goes to the guard that its name tells, or else to the nearest") {
  const auto account_of = [](const std::vector<std::string>& paths) {
    std::vector<MeshNode> nodes = nodes_at(paths);
    for (size_t node = 0; node < nodes.size(); ++node) nodes[node].at.x = static_cast<double>(node);
    return heist_of_markers(nodes, "a.glb", "ordinary", Frame::Native).account;
  };
  CHECK_THAT(account_of({"Guard_A", "WP_B_1", "WP_A_1", "Guard_B"}), Contains("Guard_A patrols WP_A_1\n"));
  CHECK_THAT(account_of({"Guard", "Route.001", "Route.001/x", "Route", "Route/y", "Guard.001"}),
             Contains("Guard patrols x,"));
  CHECK_THAT(account_of({"Guard", "WP_1", "WP_1.001", "WP_2"}), Contains("WP_1 to WP_2 (3 points)"));
  CHECK_THAT(account_of({"Guard", "WP_1", "WP_2", "WP_1.001", "WP_2.001", "Guard.001"}),
             Contains("Guard.001 patrols WP_1.001 to WP_2.001"));
  CHECK_THAT(account_of({"Guard", "Route", "Route/WP_3", "Route/WP_1", "Route/WP_2"}),
             Contains("the names suggest another: WP_3, WP_1, WP_2"));
  CHECK_THAT(account_of({"Guard_A", "Guard_B", "Route_A", "Route_A/WP_1", "Route_A/WP_2", "Route_B", "Route_B/WP_1_1",
                         "Route_B/WP_2_1", "Route_B/WP_3"}),
             Contains("Guard_B patrols WP_1_1 to WP_3 (3 points)"));
  CHECK_THAT(account_of({"Guard_B", "Route_B", "Route_B/WP_1.001", "Route_B/WP_2.001", "Route_B/WP_3", "WP_1", "WP_2"}),
             Contains("Guard_B patrols WP_1.001 to WP_3 (3 points)"));
  CHECK_THAT(account_of({"Guard", "Guard/PatrolSpeed"}), Contains("Guard stands"));
  CHECK_THAT(account_of({"Guard_Roof", "Guard Tower", "PatrolEnd", "PatrolStart"}),
             Contains("Guard_Roof patrols PatrolStart to PatrolEnd") && Contains("not taken for guards") &&
                 !Contains("Guard Tower stands"));
  CHECK_THAT(account_of({"GuardNorth", "GuardSouth"}), Contains("GuardSouth stands"));
  CHECK_THAT(account_of({"EnemyManager", "SK_Guard+"}), Contains("No heist") && Contains("SK_Guard"));
}

TEST_CASE("A scene from Blender goes from init to infiltrate, and the next export changes the answer") {
  const std::string ending = GENERATE(".glb", ".fbx");
  const TempFolder folder;
  folder.write("vault" + ending, read_file(vault_file("vault" + ending)));
  CHECK_THAT(run_program(folder, {"init", "new", "--level", "vault" + ending}).out,
             Contains("Guard_A patrols Waypoint_1 to Waypoint_11 (4 points)") && Contains("from Start to Goal") &&
                 Contains("Guard_2: GuardRail"));
  const auto answer = [&] {
    return nlohmann::json::parse(run_program(folder, {"infiltrate", "new/scenarios/heist.yaml", "--json"}).out);
  };
  CHECK(answer()["possible"] == true);
  CHECK_THAT(folder.read("new/presets/guard.yaml"), Contains("fov_deg: 110") && Contains("sight_range_m: 18"));
  // Guard_B now stands in the only door to the goal.
  folder.write("vault" + ending, read_file(vault_file("vault-moved" + ending)));
  CHECK(answer()["blockers"] == nlohmann::json::array({"Guard_B"}));
  const auto markers = nlohmann::json::parse(
      run_program(folder, {"level", "vault" + ending, "--frame", "blender", "--json", "--out", "plan.svg"})
          .out)["markers"];
  CHECK(markers[1] == nlohmann::json::parse(
                          R"({"name": "Guard_B", "path": "Guard_B", "role": "guard", "at": [11, 8, 0], "yaw_deg": -90,
                "pitch_deg": 0})"));
  CHECK_THAT(folder.read("plan.svg"), Contains(">Waypoint_10<"));
}
