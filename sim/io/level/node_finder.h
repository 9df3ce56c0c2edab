#pragma once

#include <span>
#include <string_view>

#include "world/geometry.h"

namespace lastseen {

/// With its parents' names, as `Routes/North/Point 2`.
std::string path_of_node(std::span<const MeshNode> nodes, size_t node);
/// Numbers count by their value, so that `Point 2` comes before `Point 10`.
bool is_naturally_before(std::string_view one, std::string_view other);
void sort_naturally(std::vector<size_t>& some, std::span<const MeshNode> nodes, bool by_path);
/// In lower case, and numbers without leading zeros: `guard`, `wp` and `2` for `GuardWP_02`.
std::vector<std::string> words_of_name(std::string_view name);

/// Finds the nodes of a level's meshes by name. All results count in `nodes`, which must outlive it.
class NodeFinder {
 public:
  explicit NodeFinder(std::span<const MeshNode> nodes);

  /// Those that have this name, or whose path ends in it. Letter case counts only where it tells them apart.
  std::vector<size_t> named(std::string_view name) const;
  /// The same for a pattern, in natural order. A node that only groups several of the others is left out.
  std::vector<size_t> matching(std::string_view pattern) const;
  /// In the file's order.
  std::vector<size_t> children_of(size_t node) const;
  /// The first node after it that is not its descendant.
  size_t end_of(size_t node) const { return ends_[node]; }

 private:
  /// All whose path may end in `wanted`, of which `start` is known to the letter. In the file's order.
  std::vector<size_t> candidates(std::string_view wanted, std::string_view start) const;

  std::span<const MeshNode> nodes_;
  /// In lower case, and sorted.
  std::vector<std::pair<std::string, size_t>> names_;
  std::vector<size_t> ends_;
};

}  // namespace lastseen
