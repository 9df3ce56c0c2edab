#include "io/mesh/import.h"

#include <assimp/scene.h>
#include <fmt/format.h>

#include "io/mesh/triangulate.h"

namespace lastseen {
namespace {

constexpr double kFurthestVertex = 1e9;
constexpr int kDeepestNode = 1000;

Transform transform_of(const aiMatrix4x4& m) {
  return {{m.a1, m.b1, m.c1}, {m.a2, m.b2, m.c2}, {m.a3, m.b3, m.c3}, {m.a4, m.b4, m.c4}};
}

Vec3 point_of(const aiVector3D& vertex) { return {vertex.x, vertex.y, vertex.z}; }

struct PlacedNode {
  const aiNode* node = nullptr;
  /// `hidden` also if a parent is.
  NodeFacts facts;
  Transform transform;
  /// Its own and its parents', the nearest first.
  std::vector<std::string> names;
  /// In the mesh's nodes: itself, or else its nearest parent that has a name.
  std::optional<size_t> named;
  Transform turn;
};

class SceneFlattener {
 public:
  SceneFlattener(const aiScene& scene, const FactsOf& facts_of) : scene_(scene), facts_of_(facts_of) {}

  Mesh flatten(const Transform& frame) {
    mesh_.root = frame;
    place(*scene_.mRootNode, {.transform = frame, .turn = frame}, 0);
    // With its instances, before any memory is spent on them.
    size_t triangles = 0;
    for (const PlacedNode& placed : drawn_) {
      for (const unsigned index : meshes_of(placed)) triangles += count_triangles(index) * placed.facts.copies.size();
    }
    if (triangles > kMostTriangles) {
      throw MeshError(fmt::format("it has {} triangles, and the limit is {}; export the collision meshes or a part",
                                  triangles, kMostTriangles));
    }
    mesh_.triangles.reserve(triangles);
    for (const PlacedNode& placed : drawn_) {
      const size_t first = mesh_.triangles.size();
      for (const unsigned index : meshes_of(placed)) {
        const bool continues = mesh_.triangles.size() > first;
        add_part(*scene_.mMeshes[index], placed);
        mesh_.parts.back().continues = continues;
      }
      for (size_t index = first; placed.named && index < mesh_.triangles.size(); ++index)
        mesh_.nodes[*placed.named].bounds.include_all(mesh_.triangles[index].corners);
    }
    return std::move(mesh_);
  }

 private:
  static std::span<const unsigned> meshes_of(const PlacedNode& placed) {
    return {placed.node->mMeshes, placed.node->mNumMeshes};
  }

  void place(const aiNode& node, const PlacedNode& parent, int depth) {
    if (depth > kDeepestNode) throw MeshError(fmt::format("its nodes are nested more than {} deep", kDeepestNode));
    PlacedNode placed{&node,        facts_of_(node), parent.transform.after(transform_of(node.mTransformation)),
                      parent.names, parent.named,    parent.turn.after(transform_of(node.mTransformation).unscaled())};
    placed.facts.hidden |= parent.facts.hidden;
    if (!placed.facts.name.empty()) {
      placed.names.insert(placed.names.begin(), placed.facts.name);
      placed.named = mesh_.nodes.size();
      mesh_.nodes.push_back({placed.facts.name, parent.named, placed.transform, placed.turn, placed.facts.lens});
      // Blender's older glTF exporters give the lens to a child.
      if (placed.facts.lens && parent.named && placed.facts.name == parent.facts.name + "_Orientation")
        mesh_.nodes[*parent.named].lens = transform_of(node.mTransformation).after(*placed.facts.lens);
    }
    joints_[node.mName.C_Str()] = placed.transform;
    if (node.mNumMeshes > 0) drawn_.push_back(placed);
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) place(*child, placed, depth + 1);
  }

  size_t count_triangles(unsigned index) {
    if (index >= scene_.mNumMeshes) throw MeshError("a node names a mesh that is not there");
    const auto [count, is_new] = triangle_counts_.try_emplace(index);
    const aiMesh& part = *scene_.mMeshes[index];
    for (const aiFace& face : std::span(part.mFaces, is_new ? part.mNumFaces : 0))
      count->second += std::max(2U, face.mNumIndices) - 2;
    return count->second;
  }

  void add_part(const aiMesh& part, const PlacedNode& placed) {
    const aiMaterial* material =
        part.mMaterialIndex < scene_.mNumMaterials ? scene_.mMaterials[part.mMaterialIndex] : nullptr;
    std::vector<std::string> names = placed.names;
    names.insert(names.begin() + (names.empty() ? 0 : 1),
                 {part.mName.C_Str(), material != nullptr ? material->GetName().C_Str() : ""});
    // Assimp's own names for what has none.
    for (const char* none : {"", "defaultobject", AI_DEFAULT_MATERIAL_NAME}) std::erase(names, none);
    mesh_.parts.push_back({std::move(names), placed.facts.hidden});

    if (placed.facts.skinned) return add_faces(part, posed_vertices(part), {});
    int two_sided = 0;
    if (material != nullptr) material->Get(AI_MATKEY_TWOSIDED, two_sided);
    for (const Transform& copy : placed.facts.copies) {
      const Transform transform = placed.transform.after(copy);
      const size_t first = mesh_.triangles.size();
      add_faces(part, {}, transform);
      // Tools disagree on who turns a mirrored node's faces, and with a two-sided material no artist sees the result.
      if (!transform.mirrors() || two_sided == 0) continue;
      mesh_.parts.back().is_hull = true;
      const std::span added = std::span(mesh_.triangles).subspan(first);
      const auto faces_down = [](const Triangle& face) { return face.normal().y <= -0.5 * length(face.normal()); };
      if (std::ranges::all_of(added, faces_down)) std::ranges::for_each(added, &Triangle::flip);
    }
  }

  /// Where its joints put each vertex, with no animation playing.
  std::vector<Vec3> posed_vertices(const aiMesh& part) const {
    std::vector<Vec3> sums(part.mNumVertices);
    std::vector<double> weights(part.mNumVertices);
    for (const aiBone* bone : std::span(part.mBones, part.mNumBones)) {
      const auto joint = joints_.find(bone->mName.C_Str());
      if (joint == joints_.end()) continue;
      const Transform pose = joint->second.after(transform_of(bone->mOffsetMatrix));
      for (const aiVertexWeight& each : std::span(bone->mWeights, bone->mNumWeights)) {
        weights.at(each.mVertexId) += each.mWeight;
        sums[each.mVertexId] =
            sums[each.mVertexId] + pose.point(point_of(part.mVertices[each.mVertexId])) * each.mWeight;
      }
    }
    for (size_t vertex = 0; vertex < sums.size(); ++vertex)
      sums[vertex] = weights[vertex] > 0 ? sums[vertex] / weights[vertex] : point_of(part.mVertices[vertex]);
    return sums;
  }

  /// `posed` is empty, or stands in for the part's own vertices.
  void add_faces(const aiMesh& part, std::span<const Vec3> posed, const Transform& transform) {
    const int object = static_cast<int>(mesh_.parts.size()) - 1;
    for (const aiFace& face : std::span(part.mFaces, part.mNumFaces)) {
      if (face.mNumIndices < 3) continue;
      corners_.clear();
      for (const unsigned vertex : std::span(face.mIndices, face.mNumIndices)) {
        if (vertex >= part.mNumVertices) throw MeshError("a face names a vertex that is not there");
        const Vec3 corner = corners_.emplace_back(posed.empty() ? point_of(part.mVertices[vertex]) : posed[vertex]);
        if (!(length(transform.point(corner)) <= kFurthestVertex))
          throw MeshError("a vertex is not a number, or is absurdly far from the origin");
      }
      triangulate(corners_, triples_);
      for (const auto& [a, b, c] : triples_)
        mesh_.triangles.push_back(transform.triangle({{corners_[a], corners_[b], corners_[c]}, object}));
    }
  }

  const aiScene& scene_;
  const FactsOf& facts_of_;
  std::vector<PlacedNode> drawn_;
  /// Every node's place, by Assimp's name for it.
  std::map<std::string_view, Transform> joints_;
  std::map<unsigned, size_t> triangle_counts_;
  std::vector<Vec3> corners_;
  std::vector<CornerTriple> triples_;
  Mesh mesh_;
};

}  // namespace

Mesh flatten_scene(const aiScene& scene, const Transform& frame, const FactsOf& facts_of) {
  return SceneFlattener(scene, facts_of).flatten(frame);
}

}  // namespace lastseen
