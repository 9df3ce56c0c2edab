#include "io/mesh/gltf/plain.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "io/mesh/gltf/data.h"
#include "io/mesh/mesh_file.h"
#include "world/level.h"

namespace lastseen {
namespace {

constexpr const char* kDraco = "KHR_draco_mesh_compression";

GltfJson with_only(const GltfJson& object, std::initializer_list<const char*> keys) {
  GltfJson kept = GltfJson::object();
  for (const char* key : keys) {
    if (object.contains(key)) kept[key] = object[key];
  }
  return kept;
}

class GltfReducer {
 public:
  GltfReducer(const MeshSource& source, PlainGltf& plain)
      : from_(gltf_json(source)), data_(source, from_, plain.unpacked), plain_(plain) {}

  void reduce() {
    if (list("scenes").empty()) throw MeshError("it has no scene, so nothing in it has a place");
    to_ = {{"asset", {{"version", "2.0"}}}, {"scene", from_.value("scene", 0)}};
    for (const GltfJson& scene : list("scenes")) to_["scenes"].push_back(with_only(scene, {"nodes"}));
    for (const GltfJson& material : list("materials"))
      to_["materials"].push_back(with_only(material, {"name", "doubleSided"}));
    for (const GltfJson& mesh : list("meshes")) add_mesh(mesh);
    for (const GltfJson& skin : list("skins")) add_skin(skin);
    for (const GltfJson& node : list("nodes")) add_node(node);
    plain_.generator = from_.value("asset", GltfJson::object()).value("generator", GltfJson()).dump();
    plain_.json = to_.dump();
  }

 private:
  const GltfJson& list(const char* name) const { return from_.contains(name) ? from_[name] : none_; }

  size_t append(const char* name, GltfJson item) {
    to_[name].push_back(std::move(item));
    return to_[name].size() - 1;
  }

  /// Each view gets a buffer of its own.
  size_t add_view(std::string_view bytes, GltfJson view) {
    const std::string uri = fmt::format("buffer{}", plain_.buffers.size());
    plain_.buffers[uri] = bytes;
    view["buffer"] = append("buffers", {{"uri", uri}, {"byteLength", bytes.size()}});
    view["byteLength"] = bytes.size();
    return append("bufferViews", std::move(view));
  }

  /// Points `user` to the copy of the view that it names, if it names one.
  void copy_view(GltfJson& user) {
    if (!user.contains("bufferView")) return;
    const size_t index = user["bufferView"];
    const auto [known, is_new] = views_.try_emplace(index);
    if (is_new) known->second = add_view(data_.view(index), with_only(list("bufferViews").at(index), {"byteStride"}));
    user["bufferView"] = known->second;
  }

  size_t copy_accessor(size_t index) {
    GltfJson accessor = with_only(list("accessors").at(index),
                                  {"bufferView", "byteOffset", "componentType", "count", "type", "sparse"});
    copy_view(accessor);
    if (accessor.contains("sparse")) {
      for (const char* part : {"indices", "values"}) copy_view(accessor["sparse"][part]);
    }
    return append("accessors", std::move(accessor));
  }

  size_t add_floats(std::span<const float> values, const std::string& type, size_t width) {
    const std::string& bytes =
        plain_.unpacked.emplace_back(reinterpret_cast<const char*>(values.data()), values.size_bytes());
    return append("accessors", {{"bufferView", add_view(bytes, GltfJson::object())},
                                {"componentType", kGltfFloat},
                                {"count", values.size() / width},
                                {"type", type}});
  }

  size_t copy_as_floats(size_t index, size_t width, bool in_draco) {
    const GltfJson& accessor = list("accessors").at(index);
    if (in_draco && accessor.at("componentType") != kGltfFloat) {
      throw MeshError(
          "it has both Draco compression and KHR_mesh_quantization, which lastseen cannot read together; export it "
          "again with one of them");
    }
    const bool is_plain = accessor.at("componentType") == kGltfFloat && accessor.contains("bufferView");
    if (in_draco || is_plain) return copy_accessor(index);
    const auto [known, is_new] = floats_.try_emplace(index);
    if (is_new) known->second = add_floats(data_.floats(index, width), fmt::format("VEC{}", width), width);
    return known->second;
  }

  GltfJson plain_primitive(const GltfJson& primitive) {
    const GltfJson& attributes = primitive.at("attributes");
    GltfJson plain = with_only(primitive, {"material", "mode"});
    GltfJson draco = extension_of(primitive, kDraco);
    if (primitive.contains("indices")) plain["indices"] = copy_accessor(primitive["indices"]);
    plain["attributes"]["POSITION"] = copy_as_floats(attributes.at("POSITION"), 3, !draco.empty());
    if (attributes.contains("JOINTS_0") && attributes.contains("WEIGHTS_0")) {
      plain["attributes"]["JOINTS_0"] = copy_accessor(attributes["JOINTS_0"]);
      plain["attributes"]["WEIGHTS_0"] = copy_as_floats(attributes["WEIGHTS_0"], 4, !draco.empty());
    }
    if (draco.empty()) return plain;
    copy_view(draco);
    draco["attributes"] = with_only(draco["attributes"], {"POSITION", "JOINTS_0", "WEIGHTS_0"});
    plain["extensions"][kDraco] = std::move(draco);
    to_["extensionsUsed"] = to_["extensionsRequired"] = GltfJson::array({kDraco});
    return plain;
  }

  void add_mesh(const GltfJson& mesh) {
    constexpr int kTriangles = 4;
    GltfJson plain = with_only(mesh, {"name"});
    plain["primitives"] = GltfJson::array();
    for (const GltfJson& primitive : mesh.at("primitives")) {
      // The lower modes are points and lines.
      if (primitive.value("mode", kTriangles) >= kTriangles && primitive.at("attributes").contains("POSITION"))
        plain["primitives"].push_back(plain_primitive(primitive));
    }
    append("meshes", std::move(plain));
  }

  void add_skin(const GltfJson& skin) {
    constexpr std::array<float, 16> kIdentity{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    GltfJson plain = with_only(skin, {"joints"});
    if (skin.contains("inverseBindMatrices")) {
      plain["inverseBindMatrices"] = copy_accessor(skin["inverseBindMatrices"]);
    } else {
      std::vector<float> matrices;
      for (size_t joint = 0; joint < skin.at("joints").size(); ++joint)
        matrices.insert(matrices.end(), kIdentity.begin(), kIdentity.end());
      plain["inverseBindMatrices"] = add_floats(matrices, "MAT4", kIdentity.size());
    }
    append("skins", std::move(plain));
  }

  std::vector<Transform> read_instances(const GltfJson& attributes) {
    const size_t count = list("accessors").at(attributes.front().get<size_t>()).at("count");
    if (count > kMostTriangles)
      throw MeshError(fmt::format("a node has {} instances, and the limit is {}", count, kMostTriangles));
    const auto values_of = [&](const char* name, std::initializer_list<float> usual) {
      std::vector<float> values;
      if (attributes.contains(name)) values = data_.floats(attributes[name], usual.size());
      for (size_t copy = 0; copy < count && !attributes.contains(name); ++copy) values.insert(values.end(), usual);
      if (values.size() != count * usual.size()) throw MeshError("it is damaged: a node's instances differ in number");
      return values;
    };
    const std::vector<float> moves = values_of("TRANSLATION", {0, 0, 0});
    const std::vector<float> turns = values_of("ROTATION", {0, 0, 0, 1});
    const std::vector<float> scales = values_of("SCALE", {1, 1, 1});
    std::vector<Transform> copies;
    copies.reserve(count);
    for (size_t copy = 0; copy < count; ++copy) {
      copies.push_back(Transform::of_parts(from_floats(&scales[3 * copy]), from_floats(&turns[4 * copy]),
                                           turns[4 * copy + 3], from_floats(&moves[3 * copy])));
    }
    return copies;
  }

  void add_node(const GltfJson& node) {
    const size_t index = plain_.nodes.size();
    NodeFacts& facts = plain_.nodes.emplace_back();
    facts.name = node.value("name", "");
    if (facts.name.empty()) facts.name = fmt::format("nodes[{}]", index);
    facts.hidden = !extension_of(node, "KHR_node_visibility").value("visible", true);
    facts.skinned = node.contains("skin");
    // Both look along -Z.
    if (node.contains("camera") || !extension_of(node, "KHR_lights_punctual").empty())
      facts.lens = Transform::scaling({-1, 1, -1});
    const GltfJson instances = extension_of(node, "EXT_mesh_gpu_instancing").value("attributes", GltfJson::object());
    if (!instances.empty()) facts.copies = read_instances(instances);

    GltfJson plain = with_only(node, {"children", "mesh", "skin", "matrix", "translation", "rotation", "scale"});
    plain["name"] = std::to_string(index);
    append("nodes", std::move(plain));
  }

  const GltfJson from_;
  const GltfJson none_ = GltfJson::array();
  GltfData data_;
  PlainGltf& plain_;
  GltfJson to_;
  /// From an index in the file to that of its copy.
  std::map<size_t, size_t> views_;
  std::map<size_t, size_t> floats_;
};

}  // namespace

PlainGltf make_plain_gltf(const MeshSource& source) try {
  PlainGltf plain;
  GltfReducer(source, plain).reduce();
  return plain;
} catch (const GltfJson::exception& error) {
  const std::string_view why = error.what();
  throw MeshError(
      fmt::format("it is damaged: its JSON is not that of a glTF file ({})", why.substr(why.find(' ') + 1)));
}

}  // namespace lastseen
