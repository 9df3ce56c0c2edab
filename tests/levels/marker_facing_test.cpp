#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "core/angles.h"
#include "io/text/text.h"
#include "loading.h"

using namespace lastseen;
using namespace lastseen::test;
using Catch::Contains;

namespace {

/// A scenario's `level` line, for a floor and these nodes, which count from 1.
std::string level_by(const TempFolder& folder, const std::string& generator, const std::string& nodes,
                     const std::string& roots = "0, 1") {
  Gltf{R"({"mesh": 0, "scale": [10, 1, 10]}, )" + nodes, roots}.load_in(folder);
  std::string text = folder.read("mesh.gltf");
  replace_all(text, R"("version": "2.0")", R"("version": "2.0", "generator": ")" + generator + '"');
  return "duration_s: 0\nlevel: " + folder.write("mesh.gltf", text).generic_string() + '\n';
}

}  // namespace

TEST_CASE("Blender's guards, cameras and spot lights look where they looked, with no frame given") {
  const std::string mesh = source_path(GENERATE("tests/levels/exports/turns.glb", "tests/levels/exports/turns.fbx",
                                                "tests/levels/exports/turns-z-up.fbx"))
                               .generic_string();
  const auto looks = nlohmann::json::parse(read_file(source_path("tests/levels/exports/turns.json")));
  REQUIRE(looks.size() == 9);
  for (const auto& [name, look] : looks.items()) {
    CAPTURE(mesh, name);
    const Played played =
        play(fmt::format("duration_s: 0\nlevel: {}\nenemies: [{{camera: true, at: {{node: {}}}}}]", mesh, name));
    const Post& post = played.file.scenario.enemies[0].post;
    // Blender's Y is our -Z.
    const Vec3 wanted{look[0], look[2], -look[1].get<double>()};
    CHECK(wrap_deg(post.yaw_deg - yaw_of(wanted)) == Approx(0).margin(0.05));
    CHECK(post.pitch_deg.value() == Approx(pitch_of(wanted)).margin(0.05));
    CHECK(played.warnings.empty());
    // That frame mirrors X.
    const Played mirrored = play(fmt::format(
        "duration_s: 0\nlevel: {{mesh: {}, mesh_frame: unity}}\nenemies: [{{camera: true, at: {{node: {}}}}}]", mesh,
        name));
    CHECK(wrap_deg(mirrored.file.scenario.enemies[0].post.yaw_deg + yaw_of(wanted)) == Approx(0).margin(0.05));
  }
}

TEST_CASE("Without a frame a marker faces as its exporter has it, and an unknown exporter is asked for") {
  const auto [generator, frame, yaw_deg, warning] = GENERATE(
      table<std::string, std::string, double, std::string>({{"Godot Engine v4.3", "", 180, "Godot wrote the mesh"},
                                                            {"Godot Engine v4.3", "frame: godot\n", 180, ""},
                                                            {"Unreal Engine 5.4", "", 90, "Unreal wrote the mesh"},
                                                            {"UnityGLTF", "", 0, ""},
                                                            {"Khronos glTF Blender I/O", "frame: godot\n", 180, ""},
                                                            {"a community tool", "", 0, "Which was it?"},
                                                            {"a community tool", "frame: native\n", 0, ""}}));
  const TempFolder folder;
  const Played played = play(level_by(folder, generator, R"({"name": "G", "translation": [2, 0, 2]})") + frame +
                             "enemies: [{at: {node: G}}]");
  CAPTURE(generator, frame);
  CHECK(std::abs(played.file.scenario.enemies[0].post.yaw_deg) == yaw_deg);
  CHECK_THAT(played.warnings, Contains(warning));
  CHECK(played.warnings.empty() == warning.empty());
}

TEST_CASE("A marker that hangs upside down keeps its yaw, and a camera that pans keeps its marker's pitch") {
  const TempFolder folder;
  // Half a turn about Z; then 30 degrees about X, which lowers Z.
  const std::string level =
      level_by(folder, "UnityGLTF", R"({"name": "A", "translation": [2, 2, 2], "rotation": [0, 0, 1, 0]},
      {"name": "B", "translation": [3, 2, 2], "rotation": [0.258819, 0, 0, 0.965926]})",
               "0, 1, 2");
  const Played played =
      play(level +
           "enemies: [{camera: true, at: {node: A}}, {camera: true, at: {node: B}, "
           "pan: {from_deg: 0, to_deg: 9, speed_dps: 9}}, {camera: true, at: {node: B}, pitch_deg: 5}]");
  const std::vector<EnemySetup>& enemies = played.file.scenario.enemies;
  CHECK(enemies[0].post.yaw_deg == 0);
  CHECK_FALSE(enemies[0].post.pitch_deg);
  CHECK(enemies[1].post.pitch_deg == -30);
  CHECK(enemies[2].post.pitch_deg == 5);
  CHECK_THAT(mistakes_in(level + "enemies: [{at: [2, 0, 2], pitch_deg: 5}]"), Contains("pitch_deg is for a camera"));
}

TEST_CASE("Under an uneven scale a node faces as its editor has it") {
  // Turned by 45 degrees under a parent that is twice as wide. X then points to (2, 0, -1), and Z to (2, 0, 1).
  const auto [generator, lens, yaw_deg] =
      GENERATE(table<std::string, std::string, double>({{"UnityGLTF", "", 45},
                                                        {"Blender", "", 63.43},
                                                        {"Godot", "", 63.43 - 180},
                                                        {"Godot", R"(, "camera": 0)", 26.57 - 180}}));
  const TempFolder folder;
  const Played played = play(level_by(folder, generator,
                                      R"({"scale": [2, 1, 1], "children": [2]},
      {"name": "G", "translation": [2, 0, 2], "rotation": [0, 0.3826834, 0, 0.9238795])" +
                                          lens + "}") +
                             "enemies: [{at: {node: G}}]");
  CHECK(played.file.scenario.enemies[0].post.yaw_deg == Approx(yaw_deg));
}

TEST_CASE("Children come in the file's order, and a doubtful order gets the line that mends it") {
  const TempFolder folder;
  const bool is_blender = GENERATE(false, true);
  const std::string level = level_by(folder, is_blender ? "Blender" : "Unity", R"({"name": "R", "children": [2, 3]},
      {"name": "P10", "translation": [10, 0, 2]}, {"name": "P2", "translation": [2, 0, 2]})");
  const Played by_file = play(level + "enemies: [{at: [2, 0, 2], patrol: {children: R}}]");
  const Played by_name = play(level + "enemies: [{at: [2, 0, 2], patrol: {nodes: 'R/*'}}]");
  CHECK(by_file.file.scenario.enemies[0].post.patrol[0].at.x == 10);
  CHECK(by_name.file.scenario.enemies[0].post.patrol[0].at.x == 2);
  CHECK_THAT((is_blender ? by_file : by_name).warnings, Contains(is_blender ? R"({nodes: "R/*"})" : "{children: R}"));
  CHECK((is_blender ? by_name : by_file).warnings.empty());
  CHECK_THAT(mistakes_in(level + "enemies: [{at: [2, 0, 2], patrol: {children: P2}}]"),
             Contains("'P2' has no children"));
}

TEST_CASE("An FBX is read as its editor showed it") {
  const TempFolder folder;
  const auto floor_in = [&](const std::string& fbx, const std::string& frame) {
    folder.write("a.fbx", fbx);
    return load(folder, "mesh: a.fbx\nframe: " + frame);
  };
  std::string front_x = z_up_fbx(1, "");
  replace_all(front_x, R"("FrontAxis", "int", "Integer", "",1)", R"("FrontAxis", "int", "Integer", "",0)");
  replace_all(front_x, R"("CoordAxis", "int", "Integer", "",0)", R"("CoordAxis", "int", "Integer", "",1)");
  floor_in(front_x, "unreal").check_bounds({0, 0, -2}, {4, 0, 0});
  floor_in("; \"LastSaved|ApplicationName\", \"Unreal Engine\"\n" + front_x, "native")
      .check_bounds({0, 0, -2}, {4, 0, 0});
  // Unity does not show a PostRotation.
  const std::string turned = z_up_fbx(1, R"(P: "PostRotation", "Vector3D", "Vector", "",0,0,90)");
  CHECK(floor_in(turned, "native").level->bounds().size().x == Approx(2));
  floor_in(turned, "unity").check_bounds({0, 0, -2}, {4, 0, 0});
  CHECK_THAT(play("duration_s: 0\nframe: unreal\nlevel: " + folder.write("a.fbx", z_up_fbx(1, "")).generic_string() +
                  "\nenemies: [{at: {node: Floor}}]")
                 .warnings,
             Contains("90° off"));
}

TEST_CASE("Meshopt's compression is read under either name") {
  const TempFolder folder;
  std::string glb = read_file(source_path("tests/levels/exports/yard-compressed.glb"));
  folder.write("a.glb", glb);
  const std::uint64_t as_ext = load(folder, "mesh: a.glb").geometry().fingerprint();
  replace_all(glb, "EXT_meshopt", "KHR_meshopt");
  CHECK(load(folder, "mesh: " + folder.write("b.glb", glb).generic_string()).geometry().fingerprint() == as_ext);
}

TEST_CASE("A file of markers alone adds them to a level") {
  const TempFolder folder;
  folder.write("m.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"name": "Start"}]})");
  CHECK(load(folder, "mesh: m.gltf\nboxes: [{min: [0, 0, 0], max: [1, 1, 1]}]").geometry().nodes.at(0).name == "Start");
  CHECK_THAT(load(folder, "mesh: m.gltf").messages, Contains("no triangles"));
}
