#pragma once

#include "io/mesh/import.h"

namespace lastseen {

/// A file that a glTF keeps its vertices in.
struct GltfBuffer {
  std::string uri;
  /// The URI without its `%20` escapes.
  std::string path;
};

/// The files that a glTF or GLB needs. Throws MeshError if it is cut short, or uses an extension that the importer
/// would misread without a word.
std::vector<GltfBuffer> inspect_gltf(const MeshSource& source);

}  // namespace lastseen
