#pragma once

#include <nlohmann/json_fwd.hpp>

#include "io/mesh/source.h"

// The parts of a glTF or GLB file. All throw MeshError.
namespace lastseen {

using GltfJson = nlohmann::json;

/// A file that a glTF keeps its vertices in.
struct GltfBufferFile {
  std::string uri;
  /// The URI without its `%20` escapes.
  std::string path;
};

/// An empty object if there is none.
GltfJson extension_of(const GltfJson& object, const char* name);
/// The same for meshopt's compression, which has two names.
GltfJson meshopt_extension_of(const GltfJson& object);

/// Refuses a file that needs an unknown extension, which might be misread without a word.
GltfJson gltf_json(const MeshSource& source);
/// The buffer that a GLB holds itself; empty if there is none.
std::string_view glb_buffer(const MeshSource& source);
std::vector<GltfBufferFile> gltf_buffer_files(const MeshSource& source);

}  // namespace lastseen
