#pragma once

#include <functional>

#include "io/mesh/mesh_file.h"
#include "io/mesh/source.h"

struct aiNode;
struct aiScene;

namespace lastseen {

using FactsOf = std::function<NodeFacts(const aiNode&)>;

/// Every copy of every face in the scene, as triangles in their place. Throws MeshError.
Mesh flatten_scene(const aiScene& scene, const Transform& frame, const FactsOf& facts_of);

}  // namespace lastseen
