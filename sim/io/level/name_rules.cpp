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
                                    {"see_through_alerted", Effect::SeeThroughAlerted}}) {
    const Node* patterns = level.optional(key);
    if (patterns == nullptr || patterns->is_null()) continue;
    for (const Node& pattern : Values::one_or_more(patterns)) {
      if (values.text(&pattern)) rules_.push_back({effect, &pattern});
    }
  }
}

std::optional<LevelObject> NameRules::object_for(std::string label, std::span<const std::string> names) {
  if (!rules_.empty()) names_.insert(names.begin(), names.end());
  LevelObject object{std::move(label)};
  bool ignored = false;
  for (Rule& rule : rules_) {
    if (std::ranges::none_of(names, [&](const std::string& name) { return matches_pattern(rule.pattern->text, name); }))
      continue;
    rule.matched = true;
    ignored |= rule.effect == Effect::Ignore;
    object.see_through |= rule.effect == Effect::SeeThrough;
    object.see_through_alerted |= rule.effect == Effect::SeeThroughAlerted;
  }
  return ignored ? std::nullopt : std::optional(std::move(object));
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
