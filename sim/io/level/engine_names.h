#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

namespace lastseen {

bool is_named_as_a_hull(const std::string& name);

/// Finds the names that an engine takes for something other than a wall that is seen. Some teams export such meshes
/// on purpose, so they earn a warning and change nothing.
class EngineNames {
 public:
  struct Advice {
    /// One of each kind, in words, and how many more there are. Empty if there is nothing to say.
    std::vector<std::string> examples;
    /// Patterns for those keys.
    std::set<std::string> see_through;
    std::set<std::string> ignore;
  };

  /// An object that the level's keys say nothing of.
  void add(std::span<const std::string> names, bool hidden);
  /// One that they do. It matters only as the full detail of another.
  void add_ruled(std::span<const std::string> names);
  Advice advice() const;

 private:
  std::set<std::string> all_;
  std::set<std::string> shown_;
  std::set<std::string> hidden_;
  bool has_drawn_walls_ = false;
};

}  // namespace lastseen
