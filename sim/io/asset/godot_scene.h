#pragma once

#include <map>
#include <span>

#include "io/asset/contents.h"

namespace lastseen {

/// The nodes of a `.tscn` file, as they are read. An `id` is a node's path from the root, which itself is `.`.
class GodotScene {
 public:
  /// `source` is the scene of which it is an instance or a part. Such a node has no `type`.
  size_t add(const std::string& id, const std::string& name, std::string_view type, std::string_view source);
  /// `numbers` are those of its `transform`.
  void place(size_t node, std::span<const AssetValue> numbers);
  /// The curve is an object of this file, or else in `file`.
  void give_curve(size_t node, std::optional<size_t> curve, std::string_view file);
  /// The node that a `NodePath` leads to, or a stand-in.
  size_t follow(std::string_view id, std::string_view path);

  std::vector<SceneNode> nodes;
  /// The ids of those that a path may call `%Name`.
  std::map<std::string, std::string, std::less<>> unique_names;

 private:
  /// A stand-in if the file lacks it.
  size_t node_at(const std::string& id);

  std::map<std::string, size_t, std::less<>> by_id_;
  /// Those that have no place in space, and so do not hand their parents' on.
  std::vector<bool> is_plain_;
};

}  // namespace lastseen
