#include "io/mesh_file.h"

#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <assimp/Importer.hpp>

#include "io/input_file.h"
#include "io/text.h"

namespace lastseen {
namespace {

constexpr size_t kMostBytes = size_t{1} << 30U;
constexpr double kFurthestVertexM = 1e7;

void add_triangles(Geometry& geometry, const aiMesh& mesh, const Place& file) {
  const int object = geometry.add_object({printable(mesh.mName.C_Str())});
  for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
    if (face.mNumIndices != 3) continue;
    Triangle triangle{{}, object};
    for (size_t corner = 0; corner < 3; ++corner) {
      const aiVector3D& vertex = mesh.mVertices[face.mIndices[corner]];
      triangle.corners[corner] = {vertex.x, vertex.y, vertex.z};
      if (!(length(triangle.corners[corner]) <= kFurthestVertexM)) {
        throw InputError(file, "a vertex is not a number, or is more than 10,000 km from the origin");
      }
    }
    geometry.add_triangle(triangle);
  }
}

}  // namespace

void add_mesh(Geometry& geometry, const std::filesystem::path& path, const Place& named_at) {
  const std::string name = in_quotes(path.generic_string());
  if (lower_case(path.extension().string()) != ".obj") throw InputError(named_at, name + " is not an OBJ mesh");
  const std::string text = read_text(path, named_at, kMostBytes) + '\n';
  Assimp::Importer importer;
  const aiScene* scene = importer.ReadFileFromMemory(text.data(), text.size(), aiProcess_Triangulate, "obj");
  if (scene == nullptr)
    throw InputError(named_at, fmt::format("cannot read the mesh {}: {}", name, importer.GetErrorString()));
  const size_t before = geometry.triangles.size();
  for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes))
    add_triangles(geometry, *mesh, Place::of_file(path));
  if (geometry.triangles.size() == before)
    throw InputError(named_at, fmt::format("the mesh {} has no triangles", name));
}

}  // namespace lastseen
