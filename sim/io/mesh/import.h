#pragma once

#include <map>
#include <stdexcept>

#include "io/mesh/mesh_file.h"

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
  /// A glTF's buffers, by their URI as written.
  std::map<std::string, std::string> buffers;
};

/// Throws MeshError. On a damaged file it may also crash or never end: `read_mesh` guards against that.
Mesh import_mesh(const MeshSource& source);

}  // namespace lastseen
