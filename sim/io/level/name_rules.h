#pragma once

#include <map>

#include "io/level/engine_names.h"
#include "io/mesh/mesh_file.h"
#include "io/yaml/fields.h"
#include "world/geometry.h"

namespace lastseen {

/// `*` stands for any text and `?` for one character. ASCII letters match in either case.
bool matches_pattern(std::string_view pattern, std::string_view name);

/// A level's keys that pick objects by name, such as `ignore` and `see_through`.
class NameRules {
 public:
  NameRules(Fields& level, const Values& values);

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
  void note_engine_names(const Mesh::Part& part);
  /// The key with the patterns that it has and those that it should have; empty if it should have no more.
  std::string suggested_key(std::string_view key, bool blocks_walking) const;

  std::vector<Rule> rules_;
  std::set<std::string> names_;
  /// For each name that no rule has picked, what engines take it for.
  std::map<std::string, const EngineName*> unruled_;
  /// Those that are walls here and not in their engine.
  std::map<std::string, const EngineName*> misread_;
};

}  // namespace lastseen
