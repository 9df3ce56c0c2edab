#include "io/yaml/syntax.h"

#include <fmt/format.h>

#include <algorithm>

#include "io/files/input_file.h"
#include "io/text/invisible.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

/// Where a value starts with a quote that its line does not close.
size_t open_quote(std::string_view line) {
  for (size_t at = 0; (at = line.find_first_of("\"'#", at)) != kNowhere && line[at] != '#'; ++at) {
    const std::string_view before = trimmed(line.substr(0, at));
    if (!before.empty() && std::string_view(":-,[{").find(before.back()) == kNowhere) continue;
    const size_t close = line.find(line[at], at + 1);
    if (close == kNowhere) return at;
    at = close;
  }
  return kNowhere;
}

/// Looks for the cause in the line of the complaint and in the one before, as the parser often stumbles a line late.
class CauseFinder {
 public:
  CauseFinder(std::string_view text, SourceLocation place, std::string_view complaint)
      : text_(text), place_(std::move(place)), complaint_(complaint) {
    for (int number = 1; number <= place_.line && !text.empty(); ++number) {
      const std::string_view line = text.substr(0, text.find('\n'));
      text.remove_prefix(std::min(text.size(), line.size() + 1));
      if (trimmed(line).empty() || trimmed(line).starts_with('#')) continue;
      if (quote_.empty() && open_quote(line) != kNowhere) quote_ = line.substr(open_quote(line));
      (number == place_.line ? line_ : line_before_) = line;
    }
  }

  InputError find() const {
    for (const std::string_view line : {line_before_, line_}) {
      if (line.starts_with("```")) return at(line, "``` is Markdown's fence round the text; remove these lines");
      if (line.starts_with("<<<<<<<") || line.starts_with("======="))
        return at(line, "the file holds a merge conflict");
      if (const std::optional<Invisible> found = find_invisible(line))
        return at(line.substr(found->offset), fmt::format("there is a {} here; type the line again", found->name));
      if (const size_t tab = line.find('\t'); tab < line.find_first_not_of(" \t"))
        return at(line.substr(tab), "this line is indented with a tab; YAML needs spaces");
    }
    if (says("hex number") || says("escape"))
      return here("a backslash between double quotes starts an escape; write a path with / or in single quotes");
    if (!quote_.empty()) return at(quote_, "this quote is never closed");
    if (says("flow not found")) return here("a comma, or the bracket that closes an earlier { or [, is missing");
    if (says("illegal map value")) return misplaced_colon();
    if (says("end of map not found") || says("end of sequence not found") || says("illegal block entry"))
      return here("this is not indented like the entries that it belongs with, or follows a finished value");
    if (says("anchor") || says("alias") || says("unknown token"))
      return here(fmt::format("{}; a text that starts with punctuation needs quotes", complaint_));
    return here(complaint_);
  }

 private:
  bool says(std::string_view words) const { return complaint_.find(words) != kNowhere; }
  InputError here(std::string_view cause) const { return {place_, fmt::format("not valid YAML: {}", cause)}; }
  /// `part` lies in the text.
  InputError at(std::string_view part, std::string_view cause) const {
    return {place_in_text(text_, static_cast<size_t>(part.data() - text_.data()), place_),
            fmt::format("not valid YAML: {}", cause)};
  }

  InputError misplaced_colon() const {
    if (const size_t first = line_.find(": "); first != kNowhere && static_cast<int>(first) + 1 < place_.column)
      return here("a text that holds ': ' needs quotes");
    const std::string_view before = trimmed(line_before_);
    if (!before.empty() && !before.starts_with('-') && !before.ends_with(':') && before.find(": ") == kNowhere)
      return at(before, "a key needs a colon and a space after it");
    return here("this key is not indented like the keys that it belongs with");
  }

  std::string_view text_;
  SourceLocation place_;
  std::string_view complaint_;
  std::string_view line_;
  std::string_view line_before_;
  /// The rest of the first line that leaves a quote open.
  std::string_view quote_;
};

}  // namespace

InputError YamlLimits::too_many(const SourceLocation& place) const {
  return {place, fmt::format("the file has more than {} values, aliases included", values)};
}

InputError YamlLimits::too_deep(const SourceLocation& place) const {
  return {place, fmt::format("values are nested more than {} deep", depth)};
}

void refuse_runaway_brackets(std::string_view text, const SourceLocation& source, YamlLimits limits) {
  // Brackets in texts and comments are counted too, so these get room to spare.
  constexpr size_t kSpareDepth = 10000;
  size_t values = 0;
  size_t depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    const bool opens = letter == '[' || letter == '{';
    if (opens && ++depth > limits.depth + kSpareDepth) throw limits.too_deep(place_in_text(text, at, source));
    if (depth == 0) continue;
    if (letter == ']' || letter == '}') --depth;
    if ((opens || letter == ',' || letter == ':') && ++values > limits.values)
      throw limits.too_many(place_in_text(text, at, source));
  }
}

std::string with_guarded_end(std::string_view text) {
  const size_t last_line = text.rfind('\n');
  if (last_line == kNowhere || !trimmed(text.substr(last_line)).empty()) return std::string(text);
  return std::string(text.substr(0, last_line)) + "\n#";
}

InputError explain_syntax_error(std::string_view text, const SourceLocation& place, std::string_view complaint) {
  return CauseFinder(text, place, complaint).find();
}

}  // namespace lastseen
