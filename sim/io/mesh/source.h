#pragma once

#include <map>
#include <stdexcept>
#include <string>

#include "world/transform.h"

namespace lastseen {

/// Why a mesh cannot be read, for the user.
struct MeshError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// All the bytes of one mesh, so that the importer opens no file itself.
struct MeshSource {
  /// `.obj`, `.gltf`, `.glb` or `.fbx`.
  std::string extension;
  std::string bytes;
  /// The editor to assume if the file names none.
  Frame editor = Frame::Native;
  /// A glTF's buffers, by their URI as written.
  std::map<std::string, std::string> buffers;
};

/// What a file says of a node, and Assimp passes over or misreads.
struct NodeFacts {
  /// Empty for a node that is not the user's.
  std::string name;
  /// With all its children.
  bool hidden = false;
  /// Its joints place its mesh, and it does not.
  bool skinned = false;
  /// One for each copy of its mesh, within the node. They do not move its children.
  std::vector<Transform> copies{Transform{}};
  /// Of a camera or a light: the turn within the node that takes Z to where it looks, and Y to its top.
  std::optional<Transform> lens;
};

}  // namespace lastseen
