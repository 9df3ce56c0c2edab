#include "io/mesh/import.h"

#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <assimp/DefaultLogger.hpp>
#include <assimp/Importer.hpp>

#include "io/mesh/facing.h"
#include "io/mesh/transform.h"

namespace lastseen {
namespace {

constexpr double kFurthestVertex = 1e9;
constexpr int kDeepestNode = 1000;

std::string main_name(const MeshSource& source) { return "mesh" + source.extension; }

class SourceFiles final : public Assimp::IOSystem {
 public:
  explicit SourceFiles(const MeshSource& source) : source_(source) {}

  bool Exists(const char* name) const override { return find(name) != nullptr; }
  char getOsSeparator() const override { return '/'; }
  Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
    const std::string* bytes = find(name);
    if (bytes == nullptr) return nullptr;
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size());
  }
  void Close(Assimp::IOStream* stream) override { delete stream; }

 private:
  const std::string* find(const std::string& name) const {
    if (name == main_name(source_)) return &source_.bytes;
    const auto buffer = source_.buffers.find(name);
    return buffer == source_.buffers.end() ? nullptr : &buffer->second;
  }

  const MeshSource& source_;
};

/// Assimp drops a glTF's broken faces, and tells only its log.
class DroppedFaces {
 public:
  DroppedFaces() {
    Assimp::DefaultLogger::create("", Assimp::Logger::NORMAL, 0)->attachStream(new Listener(any), Assimp::Logger::Warn);
  }
  DroppedFaces(const DroppedFaces&) = delete;
  DroppedFaces& operator=(const DroppedFaces&) = delete;
  ~DroppedFaces() { Assimp::DefaultLogger::kill(); }

  bool any = false;

 private:
  struct Listener final : Assimp::LogStream {
    explicit Listener(bool& flag) : heard(flag) {}
    void write(const char* line) override {
      heard |= std::string_view(line).find("out-of-range indices") != std::string_view::npos;
    }
    bool& heard;
  };
};

Transform transform_of(const aiMatrix4x4& m) {
  return {{m.a1, m.b1, m.c1}, {m.a2, m.b2, m.c2}, {m.a3, m.b3, m.c3}, {m.a4, m.b4, m.c4}};
}

/// From the unit and axes that an FBX declares to metres with Y up.
Transform fbx_frame(const aiScene& scene) {
  const auto setting = [&](const std::string& key, auto value) {
    if (scene.mMetaData != nullptr) scene.mMetaData->Get(key, value);
    return value;
  };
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

class SceneFlattener {
 public:
  explicit SceneFlattener(const aiScene& scene) : scene_(scene) {}

  /// `names` are those of the node and its parents, the nearest first.
  void add_node(const aiNode& node, const Transform& transform, const std::vector<std::string>& names, int depth) {
    if (depth > kDeepestNode) throw MeshError(fmt::format("its nodes are nested more than {} deep", kDeepestNode));
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
      if (index >= scene_.mNumMeshes) throw MeshError("a node names a mesh that is not there");
      add_part(*scene_.mMeshes[index], transform, names);
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
      std::vector<std::string> child_names = names;
      // Assimp makes nodes of its own for an FBX's pivots.
      if (const std::string name = child->mName.C_Str(); name.find("_$AssimpFbx$_") == std::string::npos)
        child_names.insert(child_names.begin(), name);
      add_node(*child, transform.after(transform_of(child->mTransformation)), child_names, depth + 1);
    }
  }

  /// With its instances, before any memory is spent on them.
  size_t count_faces(const aiNode& node, int depth = 0) const {
    size_t faces = 0;
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
      if (index < scene_.mNumMeshes) faces += scene_.mMeshes[index]->mNumFaces;
    }
    for (const aiNode* child : std::span(node.mChildren, depth > kDeepestNode ? 0 : node.mNumChildren))
      faces += count_faces(*child, depth + 1);
    return faces;
  }

  Mesh take() { return std::move(mesh_); }

 private:
  void add_part(const aiMesh& part, const Transform& transform, std::vector<std::string> names) {
    const auto after_own = names.begin() + (names.empty() ? 0 : 1);
    const std::string material =
        part.mMaterialIndex < scene_.mNumMaterials ? scene_.mMaterials[part.mMaterialIndex]->GetName().C_Str() : "";
    names.insert(after_own, {part.mName.C_Str(), material == AI_DEFAULT_MATERIAL_NAME ? "" : material});
    std::erase(names, "");
    // Assimp's own name for an OBJ that names no object.
    std::erase(names, "defaultobject");
    const int object = static_cast<int>(mesh_.parts.size());
    mesh_.parts.push_back({std::move(names)});
    const size_t first = mesh_.triangles.size();
    for (const aiFace& face : std::span(part.mFaces, part.mNumFaces)) {
      if (face.mNumIndices != 3) continue;
      const auto corner = [&](size_t which) {
        if (face.mIndices[which] >= part.mNumVertices) throw MeshError("a face names a vertex that is not there");
        const aiVector3D& vertex = part.mVertices[face.mIndices[which]];
        return Vec3{vertex.x, vertex.y, vertex.z};
      };
      const Triangle triangle = transform.triangle({{corner(0), corner(1), corner(2)}, object});
      if (!std::ranges::all_of(triangle.corners, [](Vec3 at) { return length(at) <= kFurthestVertex; }))
        throw MeshError("a vertex is not a number, or is absurdly far from the origin");
      mesh_.triangles.push_back(triangle);
    }
    // Tools disagree on who turns a mirrored node's faces, and with a two-sided material no artist sees the result.
    if (transform.mirrors() && is_two_sided(part)) face_outwards(std::span(mesh_.triangles).subspan(first));
  }

  bool is_two_sided(const aiMesh& part) const {
    int two_sided = 0;
    if (part.mMaterialIndex < scene_.mNumMaterials)
      scene_.mMaterials[part.mMaterialIndex]->Get(AI_MATKEY_TWOSIDED, two_sided);
    return two_sided != 0;
  }

  const aiScene& scene_;
  Mesh mesh_;
};

}  // namespace

Mesh import_mesh(const MeshSource& source) {
  DroppedFaces dropped_faces;
  Assimp::Importer importer;
  importer.SetIOHandler(new SourceFiles(source));
  for (const char* unused : {AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, AI_CONFIG_IMPORT_FBX_READ_CAMERAS,
                             AI_CONFIG_IMPORT_FBX_READ_LIGHTS, AI_CONFIG_IMPORT_FBX_READ_TEXTURES}) {
    importer.SetPropertyBool(unused, false);
  }
  const aiScene* scene = importer.ReadFile(main_name(source), aiProcess_Triangulate);
  if (scene == nullptr || scene->mRootNode == nullptr) {
    const std::string_view why = importer.GetErrorString();
    throw MeshError(fmt::format("it is damaged or is no {} file ({})", source.extension, why.substr(0, 200)));
  }

  if (dropped_faces.any) throw MeshError("a face names a vertex that is not there");

  const aiNode& root = *scene->mRootNode;
  SceneFlattener flattener(*scene);
  if (const size_t faces = flattener.count_faces(root); faces > kMostTriangles) {
    throw MeshError(fmt::format("it has {} triangles, and the limit is {}; export the collision meshes or a part",
                                faces, kMostTriangles));
  }
  // Only a glTF's root can be a node of the user's.
  const bool named = source.extension.starts_with(".gl") && root.mName != aiString("ROOT");
  flattener.add_node(root, source.extension == ".fbx" ? fbx_frame(*scene) : transform_of(root.mTransformation),
                     named ? std::vector<std::string>{root.mName.C_Str()} : std::vector<std::string>{}, 0);
  return flattener.take();
}

}  // namespace lastseen
