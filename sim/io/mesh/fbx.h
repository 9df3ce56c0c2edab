#pragma once

#include "io/mesh/source.h"

struct aiNode;
struct aiScene;

// What Assimp leaves undone in an FBX.
namespace lastseen {

/// Respells the properties that Assimp would drop or misapply, so that it hands them on as they are. No byte moves.
void expose_fbx_properties(std::string& bytes);
/// Of a node of such a file.
NodeFacts fbx_node_facts(const aiNode& node);
/// From the unit and axes that the file declares to metres with Y up. Throws MeshError.
Transform fbx_frame(const aiScene& scene);

}  // namespace lastseen
