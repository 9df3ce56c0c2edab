#include "io/level/name_rules.h"

#include <fmt/format.h>

#include "io/text/name_pattern.h"
#include "io/text/text.h"

namespace lastseen {

NameRules::NameRules(const LevelSpec& level) {
  for (const auto& [patterns, effect] : {std::pair{&level.ignore, Effect::Ignore},
                                         {&level.see_through, Effect::SeeThrough},
                                         {&level.see_through_alerted, Effect::SeeThroughAlerted},
                                         {&level.walk_through, Effect::WalkThrough},
                                         {&level.solid, Effect::Solid}}) {
    for (const Key<std::string>& pattern : **patterns) {
      if (pattern) rules_.push_back({effect, &pattern.node()});
    }
  }
}

std::set<NameRules::Effect> NameRules::effects_on(std::span<const std::string> names) {
  if (!rules_.empty()) names_.insert(names.begin(), names.end());
  std::set<Effect> effects;
  for (Rule& rule : rules_) {
    if (std::ranges::none_of(names, [&](const std::string& name) { return matches_pattern(rule.pattern->text, name); }))
      continue;
    rule.matched = true;
    effects.insert(rule.effect);
  }
  return effects;
}

std::optional<LevelObject> NameRules::object_with(std::string label, const std::set<Effect>& effects, bool hidden) {
  if (effects.contains(Effect::Ignore)) return std::nullopt;
  if (effects.contains(Effect::Solid)) return LevelObject{std::move(label)};
  return LevelObject{.name = std::move(label),
                     .see_through = hidden || effects.contains(Effect::SeeThrough),
                     .see_through_alerted = effects.contains(Effect::SeeThroughAlerted),
                     .walk_through = effects.contains(Effect::WalkThrough),
                     .hidden = hidden};
}

std::optional<LevelObject> NameRules::object_for(std::string label, std::span<const std::string> names) {
  return object_with(std::move(label), effects_on(names), false);
}

std::optional<LevelObject> NameRules::object_for(std::string label, const Mesh::Part& part) {
  const std::set<Effect> effects = effects_on(part.names);
  if (effects.empty()) {
    engine_names_.add(part.names, part.hidden);
  } else if (!effects.contains(Effect::Ignore)) {
    engine_names_.add_ruled(part.names);
  }
  return object_with(std::move(label), effects, part.hidden);
}

std::string NameRules::key_with(std::string_view key, const std::set<std::string>& more) const {
  std::vector<std::string> patterns;
  for (const Rule& rule : rules_) {
    if (rule.pattern->key == key) patterns.push_back(yaml_string(rule.pattern->text));
  }
  for (const std::string& pattern : more) patterns.push_back(yaml_string(pattern));
  return fmt::format("{}: [{}]", key, join(patterns, ", "));
}

void NameRules::warn_of_engine_names(const SourceLocation& place, const std::optional<std::string>& bare_mesh,
                                     Diagnostics& diagnostics) const {
  const EngineNames::Advice advice = engine_names_.advice();
  if (advice.examples.empty()) return;
  std::vector<std::string> keys;
  if (!advice.see_through.empty()) keys.push_back(key_with("see_through", advice.see_through));
  if (!advice.ignore.empty()) keys.push_back(key_with("ignore", advice.ignore));
  const std::string line =
      bare_mesh ? fmt::format("level: {{mesh: {}, {}}}", yaml_string(*bare_mesh), join(keys, ", ")) : listed(keys);
  diagnostics.warn(place,
                   "an engine would show no wall for {}, but lastseen reads one. If that is what you "
                   "want, use 'solid'; if not, write {}",
                   listed(advice.examples), line);
}

void NameRules::warn_of_unmatched(Diagnostics& diagnostics) const {
  constexpr size_t kMostNamesShown = 8;
  for (const Rule& rule : rules_) {
    if (rule.matched) continue;
    const std::string& pattern = rule.pattern->text;
    const auto part = std::ranges::find_if(
        names_, [&](const std::string& name) { return matches_pattern('*' + pattern + '*', name); });
    std::vector<std::string> shown;
    for (auto name = names_.begin(); name != names_.end() && shown.size() < kMostNamesShown; ++name)
      shown.push_back(in_quotes(*name));
    std::string hint =
        fmt::format("the names are {}{}", join(shown, ", "), names_.size() > shown.size() ? " and more" : "");
    if (names_.empty()) hint = "nothing in this level has a name";
    if (part != names_.end()) hint = fmt::format("{} would match {}", in_quotes('*' + pattern + '*'), in_quotes(*part));
    diagnostics.warn(rule.pattern->place, "{} {} matches no object or material; {}", rule.pattern->key,
                     in_quotes(pattern), hint);
  }
}

}  // namespace lastseen
