#include "io/mesh/import.h"

#include <assimp/scene.h>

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
  return Transform::about_z(degrees.z)
      .after(Transform::about_y(degrees.y))
      .after(Transform::about_x(degrees.x))
      .after(Transform::scaling({scale.x, scale.y, scale.z}));
}

/// From the unit and axes that the file declares to metres with Y up.
Transform fbx_frame(const aiScene& scene, Frame editor) {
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
  // Unreal's 'Force Front XAxis' changes what the file declares, and none of its numbers.
  if (editor == Frame::Unreal && axes[2].y > 0) return {{unit_m, 0, 0}, {0, 0, -unit_m}, {0, unit_m, 0}};
  return {axes[0], axes[1], axes[2]};
}

/// Unity adds one to a camera or a light for other programs' sake, and shows the node without it.
void drop_post_rotations(aiNode& root) {
  for (std::vector<aiNode*> open{&root}; !open.empty();) {
    aiNode& node = *open.back();
    open.pop_back();
    open.insert(open.end(), node.mChildren, node.mChildren + node.mNumChildren);
    if (std::string_view(node.mName.C_Str()).ends_with("_$AssimpFbx$_PostRotation")) node.mTransformation = {};
  }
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

std::string_view fbx_application(std::string_view bytes) {
  constexpr size_t kPropertyBytes = 120;
  const size_t key = bytes.find("LastSaved|ApplicationName");
  return key != std::string_view::npos ? bytes.substr(key, kPropertyBytes) : "";
}

Mesh flatten_fbx(const aiScene& scene, Frame editor) {
  // Newer releases of Assimp put their own idea of the file's frame there.
  scene.mRootNode->mTransformation = {};
  const bool as_in_unity = editor == Frame::Unity;
  if (as_in_unity) drop_post_rotations(*scene.mRootNode);
  // In FBX a camera looks along its X, and a light down its Y.
  std::map<std::string, Transform> lenses;
  for (const aiCamera* camera : std::span(scene.mCameras, scene.mNumCameras))
    lenses[camera->mName.C_Str()] = as_in_unity ? Transform() : Transform{{0, 0, -1}, {0, 1, 0}, {1, 0, 0}};
  for (const aiLight* light : std::span(scene.mLights, scene.mNumLights))
    lenses[light->mName.C_Str()] = as_in_unity ? Transform() : Transform{{-1, 0, 0}, {0, 0, -1}, {0, -1, 0}};

  return flatten_scene(scene, fbx_frame(scene, editor), [&](const aiNode& node) -> NodeFacts {
    const std::string name = node.mName.C_Str();
    // Assimp makes nodes of its own for the pivots.
    if (node.mParent == nullptr || name.find("_$AssimpFbx$_") != std::string::npos) return {};
    return {.name = name,
            .hidden = property(node.mMetaData, kOwnVisibility, 1.0F) == 0 || !property(node.mMetaData, "Show", true),
            .copies = {geometric_transform(node.mMetaData)},
            .lens = lenses.contains(name) ? std::optional(lenses.at(name)) : std::nullopt};
  });
}

}  // namespace lastseen
