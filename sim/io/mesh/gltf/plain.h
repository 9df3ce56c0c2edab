#pragma once

#include <list>

#include "io/mesh/source.h"

namespace lastseen {

/// A glTF reduced to the shapes that it holds, and to what Assimp reads rightly: no extension but Draco, and floats.
struct PlainGltf {
  /// Each node in it is named by its index.
  std::string json;
  std::vector<NodeFacts> nodes;
  /// The program that wrote it.
  std::string generator;
  /// By URI. They lie in the source, or in `unpacked`.
  std::map<std::string, std::string_view> buffers;
  std::list<std::string> unpacked;
};

/// Throws MeshError.
PlainGltf make_plain_gltf(const MeshSource& source);

}  // namespace lastseen
