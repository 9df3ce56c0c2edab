#include "io/mesh/import.h"

#include <assimp/scene.h>

#include "core/angles.h"

namespace lastseen {
namespace {

constexpr std::string_view kOwnVisibility = "_isibility";
constexpr std::string_view kOwnRotation = "_eometricRotation";
constexpr std::string_view kOwnScaling = "_eometricScaling";

template <typename Value>
Value property(const aiMetadata* properties, std::string_view key, Value usual) {
  if (properties != nullptr) properties->Get(std::string(key), usual);
  return usual;
}

/// Assimp would turn by the node's own order of axes, but this rotation is always about X, then Y, then Z.
Transform geometric_transform(const aiMetadata* properties) {
  const aiVector3D degrees = property(properties, kOwnRotation, aiVector3D(0));
  const aiVector3D scale = property(properties, kOwnScaling, aiVector3D(1));
  const Vec3 sine{sin_deg(degrees.x), sin_deg(degrees.y), sin_deg(degrees.z)};
  const Vec3 cosine{cos_deg(degrees.x), cos_deg(degrees.y), cos_deg(degrees.z)};
  const Transform about_x{{1, 0, 0}, {0, cosine.x, sine.x}, {0, -sine.x, cosine.x}};
  const Transform about_y{{cosine.y, 0, -sine.y}, {0, 1, 0}, {sine.y, 0, cosine.y}};
  const Transform about_z{{cosine.z, sine.z, 0}, {-sine.z, cosine.z, 0}, {0, 0, 1}};
  return about_z.after(about_y).after(about_x).after({{scale.x, 0, 0}, {0, scale.y, 0}, {0, 0, scale.z}});
}

}  // namespace

void expose_fbx_properties(std::string& bytes) {
  const auto for_each = [&](std::string_view word, const auto& visit) {
    for (size_t at = bytes.find(word); at != std::string::npos; at = bytes.find(word, at + word.size())) visit(at);
  };
  for_each("GeometricRotation", [&](size_t at) { bytes[at] = kOwnRotation.front(); });
  for_each("GeometricScaling", [&](size_t at) { bytes[at] = kOwnScaling.front(); });

  // The property's name is followed by its type, which has the same name and which Assimp does not know.
  constexpr std::string_view kVisibility = "Visibility";
  constexpr size_t kMostBytesBetween = 6;
  const bool binary = bytes.starts_with("Kaydara FBX Binary");
  const std::string_view number_type = binary ? std::string_view("double\0\0\0\0", 10) : "double\"    ";
  for_each(kVisibility, [&](size_t name) {
    const size_t after = name + kVisibility.size();
    const size_t gap = std::string_view(bytes).substr(after, kMostBytesBetween + kVisibility.size()).find(kVisibility);
    if (gap == std::string::npos) return;
    bytes.replace(after + gap, number_type.size(), number_type);
    bytes[name] = kOwnVisibility.front();
  });
}

NodeFacts fbx_node_facts(const aiNode& node) {
  const std::string name = node.mName.C_Str();
  // Assimp makes nodes of its own for the pivots.
  if (name.find("_$AssimpFbx$_") != std::string::npos) return {};
  return {.name = name,
          .hidden = property(node.mMetaData, kOwnVisibility, 1.0F) == 0 || !property(node.mMetaData, "Show", true),
          .copies = {geometric_transform(node.mMetaData)}};
}

Transform fbx_frame(const aiScene& scene) {
  const auto setting = [&](const std::string& key, auto usual) { return property(scene.mMetaData, key, usual); };
  // Assimp's releases differ in the type that they give it.
  const double unit_m = setting("UnitScaleFactor", static_cast<double>(setting("UnitScaleFactor", 1.0F))) / 100;
  std::array<Vec3, 3> axes{};
  const auto assign = [&](const std::string& key, int usual, Vec3 native) {
    axes.at(static_cast<size_t>(std::clamp(setting(key, usual), 0, 2))) =
        native * (setting(key + "Sign", 1) < 0 ? -unit_m : unit_m);
  };
  assign("CoordAxis", 0, {1, 0, 0});
  assign("UpAxis", 1, {0, 1, 0});
  assign("FrontAxis", 2, {0, 0, 1});
  if (!(unit_m > 0) || std::ranges::count(axes, Vec3{}) > 0) throw MeshError("its unit or its axes make no sense");
  return {axes[0], axes[1], axes[2]};
}

}  // namespace lastseen
