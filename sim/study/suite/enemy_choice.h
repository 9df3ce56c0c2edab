#pragma once

#include "io/scenario/scenario_file.h"

namespace lastseen {

/// The enemies that `--preset`, `--set` and `--vary` are for.
struct EnemyChoice {
  struct Pattern {
    std::string text;
    SourceLocation place;
  };

  /// With none, it is all of them.
  std::vector<Pattern> patterns;

  /// From the texts of `--enemies`.
  static EnemyChoice of_options(std::span<const std::string> texts);
  std::vector<std::string> texts() const;
  bool includes(std::string_view id) const;
  /// A pattern that fits no enemy of `suite` is a mistake.
  void check(std::span<const ScenarioFile> suite, Diagnostics& diagnostics) const;
};

/// Sorted, and each once. None if a scenario had a mistake, which may hide some.
std::vector<std::string_view> enemy_ids_in(std::span<const ScenarioFile> suite);

}  // namespace lastseen
