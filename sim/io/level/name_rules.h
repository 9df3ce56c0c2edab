#pragma once

#include "io/level/engine_names.h"
#include "io/level/level_spec.h"
#include "io/mesh/mesh_file.h"

namespace lastseen {

/// A level's keys that pick objects by name, such as `ignore` and `see_through`.
class NameRules {
 public:
  /// `level` must outlive it.
  explicit NameRules(const LevelSpec& level);

  /// The object that goes by these names, or none if it is ignored.
  std::optional<LevelObject> object_for(std::string label, std::span<const std::string> names);
  /// The same for a part of a mesh, which its file may hide and its engine may know by its name.
  std::optional<LevelObject> object_for(std::string label, const Mesh::Part& part);

  // Once every object has been asked for.
  void warn_of_unmatched(Diagnostics& diagnostics) const;
  /// `bare_mesh` is the file's name, if the level is nothing but that and so has no place for keys yet.
  void warn_of_engine_names(const SourceLocation& place, const std::optional<std::string>& bare_mesh,
                            Diagnostics& diagnostics) const;

 private:
  enum class Effect { Ignore, SeeThrough, SeeThroughAlerted, WalkThrough, Solid };
  struct Rule {
    Effect effect;
    const Node* pattern;
    bool matched = false;
  };

  std::set<Effect> effects_on(std::span<const std::string> names);
  static std::optional<LevelObject> object_with(std::string label, const std::set<Effect>& effects, bool hidden);
  /// As a line of YAML, with the patterns that it has already.
  std::string key_with(std::string_view key, const std::set<std::string>& more) const;

  std::vector<Rule> rules_;
  std::set<std::string> names_;
  EngineNames engine_names_;
};

}  // namespace lastseen
