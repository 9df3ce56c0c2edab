#pragma once

#include "core/vec3.h"
#include "io/asset/field_finder.h"

namespace lastseen {

struct AssetVectors {
  /// With the asset's own numbers.
  std::vector<Vec3> vectors;
  bool is_list = false;
  /// They are where an object of a scene is, which may be turned too.
  bool of_transform = false;
  /// A parent to which they are relative, and which is not at the origin; otherwise empty.
  std::string moved_by;
};

/// The vector in a field, or the one in each item of a list. Throws InputError.
AssetVectors read_vectors(const AssetFile& asset, const FieldName& name);

}  // namespace lastseen
