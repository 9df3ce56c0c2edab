#pragma once

#include <functional>

#include "io/mesh/mesh_file.h"
#include "io/mesh/source.h"

struct aiNode;
struct aiScene;

// Importing with Assimp, and the steps that it leaves undone. What cannot be read throws MeshError.
namespace lastseen {

/// May change the source's bytes. On a damaged file it may also crash or never end: `read_mesh` guards against that.
Mesh import_mesh(MeshSource& source);

/// Respells the properties that Assimp would drop or misapply, so that it hands them on as they are. No byte moves.
void expose_fbx_properties(std::string& bytes);
/// The text in which the file names the program that wrote it.
std::string_view fbx_application(std::string_view bytes);
/// The scene of such a file, as `editor` showed it.
Mesh flatten_fbx(const aiScene& scene, Frame editor);

using FactsOf = std::function<NodeFacts(const aiNode&)>;
/// Every copy of every face in the scene, as triangles in their place.
Mesh flatten_scene(const aiScene& scene, const Transform& frame, const FactsOf& facts_of);

}  // namespace lastseen
