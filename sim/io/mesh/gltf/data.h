#pragma once

#include <list>

#include "io/mesh/gltf/document.h"

namespace lastseen {

inline constexpr int kGltfFloat = 5126;

/// A glTF's binary data, unpacked when first asked for. Throws MeshError, or the JSON library's errors.
class GltfData {
 public:
  /// What it unpacks goes into `store`.
  GltfData(const MeshSource& source, const GltfJson& root, std::list<std::string>& store)
      : source_(source), root_(root), store_(store) {}

  /// A buffer view's bytes, without meshopt's compression.
  std::string_view view(size_t index);
  /// An accessor's values, whatever type they are stored in. Each of its elements must have `width` of them.
  std::vector<float> floats(size_t accessor, size_t width);

 private:
  std::string_view buffer(size_t index);
  /// Of a view or its extension, which name a range alike.
  std::string_view bytes_of(const GltfJson& range);
  std::string_view decompress(const GltfJson& packed);
  /// `place` names a view and an offset in it.
  std::vector<double> numbers(const GltfJson& place, int type, size_t count, size_t width);

  const MeshSource& source_;
  const GltfJson& root_;
  std::list<std::string>& store_;
  std::map<size_t, std::string_view> buffers_;
  std::map<size_t, std::string_view> views_;
};

}  // namespace lastseen
