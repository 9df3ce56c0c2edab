#pragma once

#include <set>

#include "io/asset/field_finder.h"

namespace lastseen {

/// With the asset's own numbers. What is a part of a scene is where its parents put it.
struct AssetVectors {
  struct Item {
    Vec3 at;
    /// In words.
    std::string source;
    /// Of a node of the scene.
    std::optional<Transform> turn;
  };
  std::vector<Item> items;
  /// What had to be assumed.
  std::set<std::string> warnings;
  /// A lone reference leads to this node, which has several children.
  std::string group;
};

// Both throw InputError.

/// The vector or the reference in a field, or the one in each item of a list. A `Path3D` gives its curve's points.
AssetVectors read_vectors(const AssetFile& asset, const FieldName& name);
/// Those of a node of the scene, in the editor's order.
AssetVectors read_children(const AssetFile& asset, const FieldName& name);

}  // namespace lastseen
