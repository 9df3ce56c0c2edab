#include <nlohmann/json.hpp>

#include "levels/loading.h"

namespace lastseen::test {
namespace {

using Catch::Contains;

/// A glTF that is put together accessor by accessor.
struct BuiltGltf {
  nlohmann::json root = nlohmann::json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
      "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}]})");
  std::string data;

  template <typename Number>
  nlohmann::json& add(const std::vector<Number>& numbers, int component, size_t width, size_t stride = 0) {
    nlohmann::json view{{"buffer", 0}, {"byteOffset", data.size()}, {"byteLength", numbers.size() * sizeof(Number)}};
    if (stride > 0) view["byteStride"] = stride * sizeof(Number);
    root["bufferViews"].push_back(view);
    data += bytes_of(numbers);
    return root["accessors"].emplace_back(nlohmann::json{{"bufferView", root["bufferViews"].size() - 1},
                                                         {"componentType", component},
                                                         {"count", numbers.size() / std::max(width, stride)},
                                                         {"type", width == 16 ? "MAT4" : fmt::format("VEC{}", width)}});
  }
  /// From the origin to x 4 and to z 2.
  void add_triangle() { add<float>({0, 0, 0, 0, 0, 2, 4, 0, 0}, 5126, 3); }

  Loaded load_in(const TempFolder& folder) {
    root["buffers"] = {{{"uri", "a.bin"}, {"byteLength", data.size()}}};
    folder.write("a.bin", data);
    folder.write("a.gltf", root.dump());
    return load(folder, "mesh: a.gltf");
  }
};

bool blocks_from_above(const Loaded& loaded, Blocks blocks) {
  INFO(loaded.messages);
  REQUIRE(loaded.level);
  return loaded.level->blocked({1, 1, -0.5}, {1, -1, -0.5}, blocks) ||
         loaded.level->blocked({1, 1, 1}, {1, -1, 1}, blocks);
}

std::string obj_with(std::initializer_list<const char*> names) {
  std::string obj = "o Floor\n" + kSlabObj;
  for (const char* name : names) obj += fmt::format("o {}\nf 1 2 3\n", name);
  return obj;
}

}  // namespace

TEST_CASE("A hidden glTF node and its children block walking but not sight, unless they are called solid") {
  const TempFolder folder;
  Gltf gltf{R"({"children": [1], "extensions": {"KHR_node_visibility": {"visible": false}}},
               {"name": "Fence", "mesh": 0, "extensions": {"KHR_node_visibility": {"visible": true}}})"};
  gltf.more = GENERATE("", R"("extensionsRequired": ["KHR_node_visibility"],)");
  const Loaded hidden = gltf.load_in(folder);
  CHECK_FALSE(blocks_from_above(hidden, Blocks::Sight));
  CHECK(blocks_from_above(hidden, Blocks::Walking));
  CHECK_THAT(hidden.messages, Contains("all of the level as hidden"));
  CHECK(blocks_from_above(gltf.load_in(folder, "solid: fence\nsee_through: '*'"), Blocks::Sight));
}

TEST_CASE("A hidden FBX node blocks no sight") {
  const TempFolder folder;
  const auto [property, blocks] =
      GENERATE(table<std::string, bool>({{R"(P: "Visibility", "Visibility", "", "A",0)", false},
                                         {R"(P: "Visibility","Visibility","","A",0)", false},
                                         {R"(P: "Visibility", "Visibility", "", "A",1)", true},
                                         {R"(P: "Show", "bool", "", "",0)", false}}));
  folder.write("a.fbx", z_up_fbx(1, property));
  CHECK(blocks_from_above(load(folder, "mesh: a.fbx"), Blocks::Sight) == blocks);
}

TEST_CASE("An FBX's geometric transform scales, turns about X, Y and Z in that order, and moves") {
  const TempFolder folder;
  // The rectangle's 4 m along X become 8, stay, and then point down; its 2 m along Y point up, and then along X.
  folder.write("a.fbx", z_up_fbx(1, fmt::format(R"(P: "RotationActive", "bool", "", "",1
      P: "RotationOrder", "enum", "", "",{}
      P: "GeometricScaling", "Vector3D", "Vector", "",2,1,1
      P: "GeometricRotation", "Vector3D", "Vector", "",90,90,0
      P: "GeometricTranslation", "Vector3D", "Vector", "",100,0,0)",
                                                GENERATE(0, 2, 5))));
  load(folder, "mesh: a.fbx").check_bounds({1, -8, 0}, {3, 0, 0});
}

TEST_CASE("Quantised positions are read, whole or normalised, padded or sparse") {
  const TempFolder folder;
  BuiltGltf gltf;
  gltf.root["extensionsRequired"] = {"KHR_mesh_quantization"};
  gltf.add<std::int16_t>({0, 0, 0, 99, 0, 0, 32767, 99, -32768, 0, 0, 99}, 5122, 3, 4);
  gltf.load_in(folder).check_bounds({-32768, 0, 0}, {0, 0, 32767});
  gltf.root["accessors"][0]["normalized"] = true;
  gltf.load_in(folder).check_bounds({-1, 0, 0}, {0, 0, 1});

  gltf.add<std::uint32_t>({1}, 5125, 1);
  gltf.add<std::int16_t>({0, 32767, 0}, 5122, 3);
  gltf.root["accessors"][0]["sparse"] = {
      {"count", 1}, {"indices", {{"bufferView", 1}, {"componentType", 5125}}}, {"values", {{"bufferView", 2}}}};
  gltf.load_in(folder).check_bounds({-1, 0, 0}, {0, 1, 0});
  gltf.root["accessors"][0]["count"] = 4;
  CHECK_THAT(gltf.load_in(folder).messages, Contains("reaches beyond"));
}

TEST_CASE("Instances are placed within their node, and leave its children alone") {
  const TempFolder folder;
  BuiltGltf gltf;
  gltf.add_triangle();
  gltf.add<float>({10, 0, 0, 0, 0, 20}, 5126, 3);
  // The second turns X into -Z.
  gltf.add<std::int8_t>({0, 0, 0, 127, 0, 90, 0, 90}, 5120, 4)["normalized"] = true;
  gltf.add<float>({1, 1, 1, 10, 1, 1}, 5126, 3);
  gltf.root["nodes"] = nlohmann::json::parse(R"([{"mesh": 0, "translation": [0, 3, 0], "children": [1], "extensions":
      {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 1, "ROTATION": 2, "SCALE": 3}}}}, {"mesh": 0}])");
  const Loaded loaded = gltf.load_in(folder);
  CHECK(loaded.geometry().triangles.size() == 3);
  loaded.check_bounds({0, 3, -20}, {14, 3, 20});
  gltf.root["accessors"][3]["count"] = 1;
  CHECK_THAT(gltf.load_in(folder).messages, Contains("differ in number"));
}

TEST_CASE("A skinned mesh lies where its joints put it, wherever its node is") {
  const TempFolder folder;
  BuiltGltf gltf;
  gltf.add_triangle();
  gltf.add<std::uint8_t>({0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}, 5121, 4);
  gltf.add<std::uint8_t>({255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0}, 5121, 4)["normalized"] = true;
  gltf.root["meshes"][0]["primitives"][0]["attributes"].update({{"JOINTS_0", 1}, {"WEIGHTS_0", 2}});
  gltf.root.update(nlohmann::json::parse(R"({"scenes": [{"nodes": [0, 1]}], "skins": [{"joints": [1]}],
      "nodes": [{"mesh": 0, "skin": 0, "translation": [100, 0, 0]}, {"translation": [0, 5, 0]}]})"));
  gltf.load_in(folder).check_bounds({0, 5, 0}, {4, 5, 2});
  gltf.add<float>({2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, -5, 0, 1}, 5126, 16);
  gltf.root["skins"][0]["inverseBindMatrices"] = 3;
  gltf.load_in(folder).check_bounds({0, 0, 0}, {8, 0, 4});
}

TEST_CASE("What has no shape in a glTF cannot make it fail") {
  const TempFolder folder;
  BuiltGltf gltf;
  gltf.add_triangle();
  gltf.root.update(
      nlohmann::json::parse(R"({"scenes": [{"nodes": [0, 1]}], "nodes": [{"mesh": 0}, {"mesh": 1, "camera": 0}],
      "cameras": [{"type": "perspective", "perspective": {"yfov": 1, "znear": 0.1}}], "textures": [{}],
      "materials": [{"normalTexture": {"index": 0}}], "animations": [{"channels": [{"sampler": 0,
      "target": {"path": "pointer"}}], "samplers": [{"input": 0, "output": 0}]}],
      "meshes": [{"primitives": [{"attributes": {"NORMAL": 0}}, {"attributes": {"POSITION": 0}, "material": 0}]},
                 {"primitives": [{"attributes": {"POSITION": 0}, "mode": 0}]}]})"));
  CHECK(gltf.load_in(folder).geometry().triangles.size() == 1);
}

TEST_CASE("Names that are no wall to an engine get one warning, whose lines end it") {
  const TempFolder folder;
  folder.write("a.obj", obj_with({"UCX_Gate_00", "Rail-convcolonly", "Plan-noimp.001", "Rock_LOD0", "Rock_LOD1",
                                  "ExitTrigger", "Sky", "Hut_LOD2", "Rock_LOD2"}));
  const std::string messages = load(folder, "mesh: a.obj\nignore: Sky").messages;
  CHECK(std::ranges::count(messages, '\n') == 1);
  std::string lines = messages.substr(messages.find("write ") + 6);
  lines.replace(lines.find(" and "), 5, "\n");
  const Loaded pasted = load(folder, "mesh: a.obj\n" + lines);
  CHECK(pasted.messages.empty());
  std::map<std::string, bool> see_through;
  for (const LevelObject& object : pasted.geometry().objects) see_through[object.name] = object.see_through;
  // The hut is there only in low detail.
  CHECK(see_through == std::map<std::string, bool>{{"Floor", false},
                                                   {"UCX_Gate_00", true},
                                                   {"Rail-convcolonly", true},
                                                   {"Rock_LOD0", false},
                                                   {"Hut_LOD2", false}});
  CHECK(load(folder, "mesh: a.obj\nsolid: '*'").messages.empty());
}

TEST_CASE("One scene gives one walkable area and the same sightings, however it is exported or packed") {
  const auto play_on = [](const std::string& name) {
    return play(fmt::format(R"(level: {}
duration_s: 30
enemies:
  - {{at: [0, 0, -3], look_at: [0, 0, 5], set: {{body.speed_mps: 0, body.turn_rate_dps: 1}}}}
  - {{at: [3, 0, 11], look_at: [3, 0, 0], set: {{body.speed_mps: 0, body.turn_rate_dps: 1}}}}
players: [{{path: [{{at: [-11, 0, 1.5]}}, {{at: [11, 0, 1.5], t: 15}}, {{at: [-11, 0, 1.5], t: 29}}]}}])",
                            yaml_string(source_path("tests/levels/exports/" + name).string())));
  };
  const auto area_m2 = [](const Played& played) {
    double sum = 0;
    for (const WalkablePolygon& polygon : world_of(played.file.scenario.level)->polygons()) sum += polygon.area_m2;
    return sum;
  };
  const std::string name =
      GENERATE("yard.fbx", "yard.obj", "yard-quantised.glb", "yard-compressed.glb", "yard-instanced.glb");
  CAPTURE(name);
  const Played original = play_on("yard.glb");
  const Played copy = play_on(name);
  CHECK(copy.warnings.empty());
  // Packing moves a vertex by up to a millimetre, and with it the odd cell of the navmesh.
  CHECK(area_m2(copy) == Approx(area_m2(original)).epsilon(name.ends_with(".glb") ? 0.005 : 1e-6));
  REQUIRE(original.times("seen").size() >= 4);
  for (const char* event : {"seen", "lost"}) CHECK(copy.times(event) == original.times(event));
}

TEST_CASE("What Blender hides in a binary FBX blocks no sight, nor do its children") {
  const Loaded loaded =
      load(TempFolder(), "mesh: " + yaml_string(source_path("tests/levels/exports/yard-store-hidden.fbx").string()));
  for (const LevelObject& object : loaded.geometry().objects)
    CHECK(object.see_through == object.name.starts_with("Crate"));
  CHECK(std::ranges::count_if(loaded.geometry().objects, &LevelObject::hidden) == 4);
}

}  // namespace lastseen::test
