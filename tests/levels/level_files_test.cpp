#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <csignal>

#include "io/files/platform.h"
#include "io/text/name_pattern.h"
#include "levels/loading.h"

namespace lastseen::test {
namespace {

using Catch::Contains;

std::string grid_of(int height, int width, const std::string& rows) {
  return fmt::format("type octile\nheight {}\nwidth {}\nmap\n{}", height, width, rows);
}

}  // namespace

TEST_CASE("A glTF's nested transforms and instances are applied") {
  const TempFolder folder;
  // The child is doubled and moved 1 along X; its parent turns X into -Z and stands at (10, 3, 0).
  const Gltf gltf{R"({"translation": [10, 3, 0], "rotation": [0, 0.70710678, 0, 0.70710678], "children": [1]},
                     {"mesh": 0, "scale": [2, 2, 2], "translation": [1, 0, 0]}, {"mesh": 0})",
                  "0, 2"};
  const Loaded loaded = gltf.load_in(folder);
  CHECK(loaded.geometry().triangles.size() == 4);
  loaded.check_bounds({0, 0, -9}, {14, 3, 2});
}

TEST_CASE("A mirrored floor still faces up") {
  const TempFolder folder;
  Gltf gltf{R"({"mesh": 0, "scale": [-1, 1, 1]})"};
  gltf.two_sided = GENERATE(false, true);
  const Loaded loaded = gltf.load_in(folder);
  loaded.check_bounds({-4, 0, 0}, {0, 0, 2});
  CHECK(loaded.faces_up());

  gltf.indices = {0, 2, 1, 0, 3, 2};
  CHECK(gltf.load_in(folder).faces_up() == gltf.two_sided);
}

TEST_CASE("A mirrored two-sided solid is never inside out, and an open room keeps its faces") {
  const TempFolder folder;
  Gltf gltf{R"({"mesh": 0, "scale": [-1, 1, 1]})"};
  gltf.two_sided = true;
  gltf.vertices = {0, 0, 0, 9, 0, 0, 0, 9, 0, 0, 0, 9};
  gltf.indices = {0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2};
  CHECK(gltf.load_in(folder).level->inside_solid({-1, 1, 1}));
  gltf.indices = {0, 1, 2, 0, 3, 1, 1, 3, 2};
  CHECK(gltf.load_in(folder).geometry().triangles.at(1).normal().y > 0);
}

TEST_CASE("Triangles without area are dropped") {
  const TempFolder folder;
  folder.write("slab.obj", kSlabObj + "v 8 0 0\nf 1 1 2\nf 1 4 5\nl 1 2\n");
  CHECK(load(folder, "mesh: slab.obj").geometry().triangles.size() == 2);
}

TEST_CASE("An FBX's own unit, up axis and rotations are applied") {
  const TempFolder folder;
  folder.write("a.FBX", z_up_fbx(1, ""));
  const Loaded centimetres = load(folder, "mesh: a.FBX");
  centimetres.check_bounds({0, 0, -2}, {4, 0, 0});
  CHECK(centimetres.faces_up());
  CHECK(centimetres.geometry().objects.at(0).name == "Floor");

  folder.write("a.FBX", z_up_fbx(10, R"(P: "Lcl Rotation", "Lcl Rotation", "", "A",0,0,90
                                        P: "Lcl Translation", "Lcl Translation", "", "A",0,0,50)"));
  load(folder, "mesh: a.FBX").check_bounds({-20, 5, -40}, {0, 5, 0});
}

TEST_CASE("mesh_frame and scale convert a mesh, and keep its fronts") {
  const TempFolder folder;
  const auto [keys, obj] = GENERATE(
      table<std::string, std::string>({{"scale: 0.01", "v 0 100 0\nv 0 100 200\nv 400 100 0\nf 1 2 3"},
                                       {"mesh_frame: unity", "v 0 1 0\nv 0 1 2\nv -4 1 0\nf 1 3 2"},
                                       {"mesh_frame: unreal", "v 0 0 100\nv 0 200 100\nv 400 0 100\nf 1 3 2"},
                                       {"mesh_frame: blender\nscale: 2", "v 0 0 0.5\nv 0 -1 0.5\nv 2 0 0.5\nf 1 2 3"},
                                       {"flip_faces: true", "v 0 1 0\nv 0 1 2\nv 4 1 0\nf 1 3 2"}}));
  CAPTURE(keys);
  folder.write("a.obj", obj);
  const Loaded loaded = load(folder, "mesh: a.obj\n" + keys);
  loaded.check_bounds({0, 1, 0}, {4, 1, 2});
  CHECK(loaded.faces_up());
}

TEST_CASE("Placed meshes are scaled, turned and then moved, in their file's frame") {
  const TempFolder folder;
  folder.write("slab.obj", kSlabObj);
  load(folder, "mesh: [{file: slab.obj, at: [10, 1, 0], yaw_deg: 90}]\nscale: 2").check_bounds({10, 1, -8}, {14, 1, 0});
  load(folder, "frame: unity\nmesh: {file: slab.obj, at: [10, 1, 0], yaw_deg: 90}")
      .check_bounds({-12, 1, 0}, {-10, 1, 4});
  load(folder, "frame: godot\nmesh: [{file: slab.obj, yaw_deg: 0}]").check_bounds({0, 0, 0}, {4, 0, 2});
  load(folder, "mesh: [slab.obj, {file: slab.obj, at: [0, 3, 5]}]").check_bounds({0, 0, 0}, {4, 3, 7});
  CHECK_THAT(load(folder, "mesh: [{at: [0, 0, 0]}, gone.obj]").messages,
             Contains("needs 'file'") && Contains("gone.obj"));
}

TEST_CASE("Patterns match whole names in any letter case") {
  CHECK(matches_pattern("Sky*", "skyDome"));
  CHECK(matches_pattern("*glass*", "GLASS"));
  CHECK(matches_pattern("t?r", "Tür"));
  CHECK(matches_pattern("*a*b", "aabab"));
  CHECK(matches_pattern("wall[1].001", "Wall[1].001"));
  CHECK_FALSE(matches_pattern("Sky", "SkyDome"));
  CHECK_FALSE(matches_pattern("?", ""));
  CHECK_FALSE(matches_pattern("*a*a*a*a*a*a*a*a*a*a*b", std::string(200, 'a')));
}

TEST_CASE("Names select by node, parent, mesh, material and box") {
  const TempFolder folder;
  const Gltf gltf{R"({"name": "Props", "children": [1]}, {"name": "Crate", "mesh": 0}, {"name": "Yard", "mesh": 0})",
                  "0, 2"};
  for (const std::string pattern : {"crate", "PROP?"}) {
    const Loaded loaded = gltf.load_in(folder, "ignore: " + pattern);
    CHECK(loaded.geometry().triangles.size() == 2);
    CHECK(loaded.geometry().objects.at(0).name == "Yard");
    CHECK(loaded.messages.empty());
  }
  const Loaded loaded = gltf.load_in(folder, R"(see_through: ["*glass"]
see_through_alerted: [hedge]
ignore: [gone, rate]
boxes: [{name: Hedge, min: [9, 0, 0], max: [10, 2, 1]}, {name: gone, min: [50, 0, 0], max: [51, 1, 1]}])");
  loaded.check_bounds({0, 0, 0}, {10, 2, 2});
  CHECK(loaded.level->blocked({1, 1, 1}, {1, -1, 1}, Blocks::Walking));
  CHECK_FALSE(loaded.level->blocked({1, 1, 1}, {1, -1, 1}, Blocks::Sight));
  CHECK(loaded.geometry().objects.at(0).see_through_alerted);
  CHECK_FALSE(loaded.geometry().objects.at(0).see_through);
  CHECK_THAT(loaded.messages, Contains("level.yaml:4:16: warning: ignore 'rate' matches no") && Contains("'Crate'"));
  CHECK_THAT(gltf.load_in(folder, "ignore: slab").messages, Contains("all of it is ignored"));

  folder.write("a.obj", "mtllib gone.mtl\no Hall\nusemtl Stone\n" + kSlabObj + "usemtl Pane\nv 0 5 0\nf 1 2 5\n");
  CHECK(load(folder, "mesh: a.obj\nignore: pane").geometry().triangles.size() == 2);
}

TEST_CASE("An unknown extension is refused by name if the file needs it") {
  const TempFolder folder;
  Gltf gltf;
  gltf.more = R"("extensionsUsed": ["ACME_shapes"], "extensionsRequired": ["ACME_shapes"],)";
  CHECK_THAT(gltf.load_in(folder).messages, Contains("ACME_shapes") && Contains("export it again"));
  gltf.more =
      R"("extensionsUsed": ["KHR_texture_transform", "ACME_notes"], "extensionsRequired": ["KHR_texture_transform"],)";
  CHECK(gltf.load_in(folder).geometry().triangles.size() == 2);
}

TEST_CASE("A broken mesh is a mistake that says why") {
  const TempFolder folder;
  const auto [name, bytes, why] = GENERATE(table<std::string, std::string, std::string>(
      {{"a.max", "MAX", ".gltf, .glb or .fbx"},
       {"a.glb", "", "empty"},
       {"a.glb", "version https://git-lfs.github.com/spec/v1\n", "git lfs pull"},
       {"a.glb", "glTF\2", "cut short"},
       {"a.gltf", R"({"asset": {)", "cut short"},
       {"a.gltf", "[1]", "not that of a glTF"},
       {"a.gltf", R"({"buffers": [{"uri": "gone.bin"}]})", "missing"},
       {"a.gltf", R"({"buffers": {"one": {}}})", "glTF 1 is too old"},
       {"a.fbx", "FBXHeaderExtension:  {\n  FBXHeaderVersion: 1003\n  FBXVersion: 6100\n}\n", "FBX 6 is too old"},
       {"a.fbx", "not a mesh at all, whatever its name says", "damaged"},
       {"a.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 9\n", "damaged"},
       {"a.obj", "v 0 0 0\nv nan 0 0\nv 0 0 1\nf 1 2 3\n", "not a number"},
       {"a.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nl 1 2\n", "no triangles"}}));
  folder.write(name, bytes);
  const Loaded loaded = load(folder, "mesh: " + name);
  CHECK_FALSE(loaded.level);
  CHECK_THAT(loaded.messages, Contains("level.yaml:1:7: cannot read the mesh") && Contains(why));
}

TEST_CASE("A mesh that is cut short is refused, and a damaged one is read or refused") {
  const TempFolder folder;
  REQUIRE(Gltf().load_in(folder).level);
  folder.write("mesh.fbx", z_up_fbx(1, ""));
  folder.write("mesh.obj", kSlabObj);
  const auto [name, mesh] = GENERATE(table<std::string, std::string>(
      {{"mesh.gltf", "mesh.gltf"}, {"my mesh.bin", "mesh.gltf"}, {"mesh.fbx", "mesh.fbx"}, {"mesh.obj", "mesh.obj"}}));
  const std::string sound = folder.read(name);
  for (size_t at = 1; at + 4 < sound.size(); at += sound.size() / 16) {
    CAPTURE(name, at);
    folder.write(name, sound.substr(0, at));
    const Loaded cut = load(folder, "mesh: " + mesh);
    CHECK_FALSE(cut.level);
    CHECK_THAT(cut.messages, Contains("cannot read the mesh"));
    for (const char* damage : {"9", "\xFF", "-"}) {
      folder.write(name, std::string(sound).replace(at, 1, damage));
      const Loaded damaged = load(folder, "mesh: " + mesh);
      CHECK((damaged.level || !damaged.messages.empty()));
    }
  }
}

TEST_CASE("A glTF with a face out of range or a cycle of nodes is refused") {
  const TempFolder folder;
  Gltf gltf;
  gltf.indices.back() = 77;
  CHECK_THAT(gltf.load_in(folder).messages, Contains("a vertex that is not there"));
  CHECK_THAT(Gltf{R"({"mesh": 0, "children": [1]}, {"children": [0]})"}.load_in(folder).messages, Contains("damaged"));
}

TEST_CASE("Isolated work may crash, hang or eat memory") {
  const platform::Allowance allowance{1, size_t{64} << 20U};
  const std::string large(300000, 'x');
  CHECK(platform::run_isolated([](std::string& input) { return input + "!"; }, large, allowance) == large + "!");
  CHECK_FALSE(platform::run_isolated([](std::string&) { return std::to_string(std::raise(SIGSEGV)); }, "", allowance));
  CHECK_FALSE(platform::run_isolated([](std::string&) { return std::string(size_t{1} << 30U, 'x'); }, "", allowance));
  const auto spin = [](std::string&) {
    for (volatile bool forever = true; forever;) {
    }
    return std::string();
  };
  CHECK_FALSE(platform::run_isolated(spin, "", allowance));
}

TEST_CASE("A glTF's instances count towards the limit of triangles") {
  const TempFolder folder;
  Gltf gltf;
  for (int triangle = 2; triangle < 10000; ++triangle) gltf.indices.insert(gltf.indices.end(), {0, 1, 2});
  REQUIRE(gltf.load_in(folder).level);
  for (int node = 1; node <= 1000; ++node) {
    gltf.nodes += R"(, {"mesh": 0})";
    gltf.roots += fmt::format(", {}", node);
  }
  CHECK_THAT(gltf.load_in(folder).messages, Contains("10010000 triangles, and the limit is 10000000"));
}

TEST_CASE("A grid's cells lie where the format says, and nobody walks on its walls") {
  const TempFolder folder;
  folder.write("a.map", "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.@TG\r\n..S.\r\n\r\n");
  const Loaded loaded = load(folder, "grid: a.map\ncell_m: 2");
  loaded.check_bounds({0, 0, 0}, {8, 3, 4});
  CHECK(loaded.level->inside_solid({3, 1, 1}));
  CHECK(loaded.level->blocked({1, 2.9, 1}, {7, 2.9, 1}, Blocks::Sight));
  CHECK_FALSE(loaded.level->blocked({1, 1, 3}, {7, 1, 3}, Blocks::Sight));
  const std::shared_ptr<World> world = world_of(loaded.level);
  CHECK(world->navmesh().island_count() == 1);
  Route route;
  CHECK(world->route_for(kWalkingEnemy, world->ground_at({1, 0, 1}).value(), world->ground_at({7, 0, 1}).value(),
                         route) == Answer::Yes);
  CHECK(route.length_m > 4 + 2 * std::sqrt(2.0));
}

TEST_CASE("A grid's water hides nothing, and nobody walks on it") {
  const TempFolder folder;
  folder.write("a.map", grid_of(2, 5, "..W..\n..W..\n"));
  const Loaded loaded = load(folder, "grid: a.map");
  CHECK_FALSE(loaded.level->blocked({0.5, 0.1, 1}, {4.5, 0.1, 1}, Blocks::Sight));
  CHECK(world_of(loaded.level)->island_count() == 2);
}

TEST_CASE("A grid's mistakes name their place") {
  const TempFolder folder;
  const auto [text, message] = GENERATE(
      table<std::string, std::string>({{grid_of(2, 3, "...\n.x.\n"), "a.map:6:2: unknown cell 'x'"},
                                       {grid_of(2, 3, "...\n..\n"), "a.map:6:1: this row has 2 cells"},
                                       {grid_of(2, 3, "...\n"), "ends after 1 of its 2 rows"},
                                       {grid_of(1, 3, "...\n...\n"), "a.map:6:1: there are more rows"},
                                       {grid_of(1, 4097, ""), "a.map:3:1: width must be a whole number from 1 to 4096"},
                                       {"{\n}\n", "a.map:1:1: a MovingAI grid map starts with"}}));
  folder.write("a.map", text);
  CHECK_THAT(load(folder, "grid: a.map").messages, Contains(message));
}

}  // namespace lastseen::test
