#include "study/suite/enemy_choice.h"

#include "core/lists.h"
#include "io/text/name_pattern.h"

namespace lastseen {

EnemyChoice EnemyChoice::of_options(std::span<const std::string> texts) {
  EnemyChoice choice;
  for (const std::string& text : texts) choice.patterns.push_back({text, SourceLocation("--enemies " + text)});
  return choice;
}

std::vector<std::string> EnemyChoice::texts() const { return mapped(patterns, &Pattern::text); }

bool EnemyChoice::includes(std::string_view id) const {
  return patterns.empty() ||
         std::ranges::any_of(patterns, [&](const Pattern& pattern) { return matches_pattern(pattern.text, id); });
}

void EnemyChoice::check(std::span<const ScenarioFile> suite, Diagnostics& diagnostics) const {
  if (patterns.empty()) return;
  const std::vector<std::string_view> ids = enemy_ids_in(suite);
  for (const Pattern& pattern : patterns) {
    if (ids.empty() || std::ranges::any_of(ids, [&](std::string_view id) { return matches_pattern(pattern.text, id); }))
      continue;
    diagnostics.error(pattern.place, "no scenario has an enemy whose id fits {}{}", in_quotes(pattern.text),
                      suggest(pattern.text, ids));
  }
}

std::vector<std::string_view> enemy_ids_in(std::span<const ScenarioFile> suite) {
  std::set<std::string_view> ids;
  for (const ScenarioFile& file : suite) {
    if (!file.valid) return {};
    for (const EnemySetup& each : file.scenario.enemies) ids.insert(each.id);
  }
  return {ids.begin(), ids.end()};
}

}  // namespace lastseen
