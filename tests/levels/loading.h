#pragma once

#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "io/level/level_file.h"
#include "support/play.h"
#include "support/program.h"

// Small meshes, and a way to load a level and see its messages.
namespace lastseen::test {

/// From x 0 to 4 and z 0 to 2, facing up.
inline const std::string kSlabObj = "v 0 0 0\nv 0 0 2\nv 4 0 2\nv 4 0 0\nf 1 2 3 4\n";

struct Loaded {
  std::shared_ptr<const Level> level;
  std::string messages;

  const Geometry& geometry() const {
    INFO(messages);
    REQUIRE(level);
    return level->geometry();
  }
  void check_bounds(Vec3 min, Vec3 max) const {
    CAPTURE(geometry().triangles.size(), level->bounds().min, level->bounds().max);
    CHECK(near(level->bounds().min, min));
    CHECK(near(level->bounds().max, max));
  }
  bool faces_up() const {
    return std::ranges::all_of(geometry().triangles, [](const Triangle& each) { return each.normal().y > 0; });
  }
};

inline Loaded load(const TempFolder& folder, const std::string& yaml) {
  folder.write("level.yaml", yaml);
  Diagnostics diagnostics;
  Loaded loaded{LevelLoader().load({Node::Kind::Scalar, {}, "level.yaml"}, folder.path(), Values(diagnostics))};
  for (const Diagnostic& each : diagnostics.sorted()) loaded.messages += each.text() + '\n';
  return loaded;
}

template <typename Number>
std::string bytes_of(const std::vector<Number>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

struct Gltf {
  std::string nodes = R"({"mesh": 0})";
  std::string roots = "0";
  std::string more;
  /// The slab.
  std::vector<float> vertices{0, 0, 0, 0, 0, 2, 4, 0, 2, 4, 0, 0};
  std::vector<std::uint32_t> indices{0, 1, 2, 0, 2, 3};
  bool two_sided = false;

  Loaded load_in(const TempFolder& folder, const std::string& keys = "") const {
    folder.write("my mesh.bin", bytes_of(vertices) + bytes_of(indices));
    folder.write("mesh.gltf",
                 fmt::format(R"({{"asset": {{"version": "2.0"}}, {0} "scene": 0,
      "scenes": [{{"nodes": [{1}]}}], "nodes": [{2}], "materials": [{{"name": "Old Glass", "doubleSided": {3}}}],
      "meshes": [{{"name": "Slab", "primitives": [{{"attributes": {{"POSITION": 0}}, "indices": 1, "material": 0}}]}}],
      "accessors": [{{"bufferView": 0, "componentType": 5126, "count": {4}, "type": "VEC3"}},
                    {{"bufferView": 1, "componentType": 5125, "count": {5}, "type": "SCALAR"}}],
      "bufferViews": [{{"buffer": 0, "byteLength": {6}}}, {{"buffer": 0, "byteOffset": {6}, "byteLength": {7}}}],
      "buffers": [{{"uri": "my%20mesh.bin", "byteLength": {8}}}]}})",
                             more, roots, nodes, two_sided, vertices.size() / 3, indices.size(), 4 * vertices.size(),
                             4 * indices.size(), 4 * (vertices.size() + indices.size())));
    return load(folder, "mesh: mesh.gltf\n" + keys);
  }
};

/// A 400 by 200 rectangle in the XY plane, facing +Z, in a file whose up axis is Z.
inline std::string z_up_fbx(double centimetres_per_unit, const std::string& node_properties) {
  return fmt::format(R"(; FBX 7.4.0 project file
FBXHeaderExtension:  {{
  FBXVersion: 7400
}}
GlobalSettings:  {{
  Properties70:  {{
    P: "UpAxis", "int", "Integer", "",2
    P: "UpAxisSign", "int", "Integer", "",1
    P: "FrontAxis", "int", "Integer", "",1
    P: "FrontAxisSign", "int", "Integer", "",-1
    P: "CoordAxis", "int", "Integer", "",0
    P: "CoordAxisSign", "int", "Integer", "",1
    P: "UnitScaleFactor", "double", "Number", "",{}
  }}
}}
Objects:  {{
  Geometry: 1, "Geometry::", "Mesh" {{
    Vertices: *12 {{
      a: 0,0,0,400,0,0,400,200,0,0,200,0
    }}
    PolygonVertexIndex: *4 {{
      a: 0,1,2,-4
    }}
  }}
  Model: 2, "Model::Floor", "Mesh" {{
    Version: 232
    Properties70:  {{
      {}
    }}
  }}
}}
Connections:  {{
  C: "OO",2,0
  C: "OO",1,2
}}
)",
                     centimetres_per_unit, node_properties);
}

}  // namespace lastseen::test
