#include "io/level/name_rules.h"

#include <fmt/format.h>

#include "io/text/encoding.h"
#include "io/text/text.h"

namespace lastseen {

bool matches_pattern(std::string_view pattern, std::string_view name) {
  const std::string wanted = lower_case(pattern);
  const std::string text = lower_case(name);
  size_t in_pattern = 0;
  size_t in_text = 0;
  // After a mismatch only the last star need take more, so this never takes exponential time.
  std::optional<std::pair<size_t, size_t>> retry;
  const auto character_at = [&](size_t at) {
    return std::max<size_t>(1, utf8_length(std::string_view(text).substr(at)));
  };
  while (in_text < text.size()) {
    const bool more = in_pattern < wanted.size();
    if (more && wanted[in_pattern] == '*') {
      retry = {++in_pattern, in_text};
    } else if (more && (wanted[in_pattern] == '?' || wanted[in_pattern] == text[in_text])) {
      in_text += wanted[in_pattern++] == '?' ? character_at(in_text) : 1;
    } else if (retry) {
      in_pattern = retry->first;
      in_text = retry->second += character_at(retry->second);
    } else {
      return false;
    }
  }
  return wanted.find_first_not_of('*', in_pattern) == std::string::npos;
}

NameRules::NameRules(Fields& level, const Values& values) {
  for (const auto& [key, effect] : {std::pair{"ignore", Effect::Ignore},
                                    {"see_through", Effect::SeeThrough},
                                    {"see_through_alerted", Effect::SeeThroughAlerted},
{"walk_through", Effect::WalkThrough},
{"solid", Effect::Solid}}) {
    const Node* patterns = level.optional(key);
    if (patterns == nullptr || patterns->is_null()) continue;
    for (const Node& pattern : Values::one_or_more(patterns)) {
      if (values.text(&pattern)) rules_.push_back({effect, &pattern});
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
  if (effects.empty()) note_engine_names(part);
  return object_with(std::move(label), effects, part.hidden);
}

void NameRules::note_engine_names(const Mesh::Part& part) {
  for (const std::string& name : part.names) {
    const auto [entry, is_new] = unruled_.try_emplace(name);
    if (is_new) {
      const auto* known = std::ranges::find_if(
          kEngineNames, [&](const EngineName& each) { return matches_pattern(each.pattern, name); });
      entry->second = known == kEngineNames.end() ? nullptr : known;
    }
    if (entry->second == nullptr) continue;
    if (!part.hidden || !entry->second->blocks_walking) misread_.insert(*entry);
    return;
  }
}

std::string NameRules::suggested_key(std::string_view key, bool blocks_walking) const {
  std::set<std::string_view> missing;
  for (const auto& [name, known] : misread_) {
    if (known->blocks_walking == blocks_walking) missing.insert(known->pattern);
  }
  if (missing.empty()) return "";
  std::vector<std::string> patterns;
  for (const Rule& rule : rules_) {
    if (rule.pattern->key == key) patterns.push_back(flow_text(*rule.pattern));
  }
  for (const std::string_view pattern : missing) patterns.push_back(fmt::format("\"{}\"", pattern));
  return fmt::format("{}: [{}]", key, fmt::join(patterns, ", "));
}

void NameRules::warn_of_engine_names(const SourceLocation& place, const std::optional<std::string>& bare_mesh,
                                     Diagnostics& diagnostics) const {
  if (misread_.empty()) return;
  std::set<std::string_view> meanings;
  std::vector<std::string> examples;
  for (const auto& [name, known] : misread_) {
    if (meanings.insert(known->meaning).second) examples.push_back(fmt::format("{} ({})", in_quotes(name), known->meaning));
  }
  if (misread_.size() > examples.size()) examples.push_back(fmt::format("{} more", misread_.size() - examples.size()));
  std::vector<std::string> keys{suggested_key("see_through", true), suggested_key("ignore", false)};
  std::erase(keys, "");
  diagnostics.warn(
      place, fmt::format("an engine shows no wall for {}, but here each name counts as one. To keep them, list them "
                         "under 'solid'; otherwise write {}",
                         listed(examples),
                         bare_mesh ? fmt::format("level: {{mesh: {}, {}}}", yaml_string(*bare_mesh), fmt::join(keys, ", "))
                                   : listed(keys)));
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
        fmt::format("the names are {}{}", fmt::join(shown, ", "), names_.size() > shown.size() ? " and more" : "");
    if (names_.empty()) hint = "nothing in this level has a name";
    if (part != names_.end()) hint = fmt::format("{} would match {}", in_quotes('*' + pattern + '*'), in_quotes(*part));
    diagnostics.warn(rule.pattern->place, fmt::format("{} {} matches no object or material; {}", rule.pattern->key,
                                                      in_quotes(pattern), hint));
  }
}

}  // namespace lastseen
