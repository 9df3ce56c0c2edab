#pragma once

#include "io/yaml/fields.h"
#include "world/geometry.h"

namespace lastseen {

/// `*` stands for any text and `?` for one character. ASCII letters match in either case.
bool matches_pattern(std::string_view pattern, std::string_view name);

/// A level's `ignore`, `see_through` and `see_through_alerted`.
class NameRules {
 public:
  NameRules(Fields& level, const Values& values);

  /// The object that goes by these names, or none if it is ignored.
  std::optional<LevelObject> object_for(std::string label, std::span<const std::string> names);
  /// Once every object has been asked for.
  void warn_of_unmatched(Diagnostics& diagnostics) const;

 private:
  enum class Effect { Ignore, SeeThrough, SeeThroughAlerted };
  struct Rule {
    Effect effect;
    const Node* pattern;
    bool matched = false;
  };

  std::vector<Rule> rules_;
  std::set<std::string> names_;
};

}  // namespace lastseen
