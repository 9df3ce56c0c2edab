#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>

#include "io/asset/readers.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

void blank(std::string& text, size_t from, size_t to) {
  for (; from < std::min(to, text.size()); ++from) {
    if (text[from] != '\n') text[from] = ' ';
  }
}

/// Takes out what JSON files have and YAML does not: comments, tabs, and escapes of half a character.
void make_json_readable(std::string& text) {
  bool quoted = false;
  for (size_t at = 0; at < text.size(); ++at) {
    if (quoted && text[at] == '\\') {
      ++at;
      if (text.compare(at, 2, "ud") == 0 || text.compare(at, 2, "uD") == 0) text[at + 1] = '1';
    } else if (text[at] == '"') {
      quoted = !quoted;
    } else if (!quoted && text[at] == '\t') {
      text[at] = ' ';
    } else if (!quoted && text[at] == '/' && text[at + 1] == '/') {
      blank(text, at, text.find('\n', at));
    } else if (!quoted && text[at] == '/' && text[at + 1] == '*') {
      blank(text, at, std::min(text.find("*/", at + 2), text.size()) + 2);
    }
  }
}

/// Changes no character's position.
void make_readable(std::string& text) {
  const std::string_view content = trimmed(text);
  if (content.starts_with('{') || content.starts_with('[') || content.starts_with('/')) return make_json_readable(text);
  // Unity may end a document's first line with a word, which is not YAML.
  for (size_t at = 0; (at = text.find("--- !u!", at)) != std::string::npos; ++at) {
    if (at == 0 || text[at - 1] == '\n') blank(text, at + 3, text.find('\n', at));
  }
}

class ValueFinder final : public YAML::EventHandler {
 public:
  ValueFinder(std::string_view text, const SourceLocation& file) : text_(text), file_(file) {}

  std::vector<AssetValue> values;

  void OnDocumentStart(const YAML::Mark& mark) override {
    // Stray punctuation makes the parser give empty documents without end.
    if (document_++ > 0 && mark.pos == document_start_) throw InputError(place_of(mark), "not valid YAML or JSON");
    document_start_ = mark.pos;
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override { add(mark, "", std::nullopt); }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override { add(mark, "", std::nullopt); }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                const std::string& text) override {
    add(mark, text, start_of(static_cast<size_t>(mark.pos), text));
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                       YAML::EmitterStyle::value /*style*/) override {
    open(mark, true);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  YAML::EmitterStyle::value /*style*/) override {
    open(mark, false);
  }
  void OnSequenceEnd() override { open_.pop_back(); }
  void OnMapEnd() override { open_.pop_back(); }

 private:
  struct Open {
    std::string path;
    bool is_list = false;
    /// A mapping's keys count too.
    size_t items = 0;
    std::string key;
  };

  SourceLocation place_of(const YAML::Mark& mark) const { return file_.at(mark.line + 1, mark.column + 1); }

  std::optional<size_t> start_of(size_t at, std::string_view value) const {
    constexpr std::string_view kSpace = " \t\r\n";
    while (at < text_.size() && (text_[at] == '&' || text_[at] == '!'))
      at = text_.find_first_not_of(kSpace, text_.find_first_of(kSpace, at));
    if (at >= text_.size() || text_[at] == '|' || text_[at] == '>') return std::nullopt;
    const std::string_view rest = text_.substr(at);
    if (rest[0] != '"' && rest[0] != '\'')
      return !value.empty() && rest.starts_with(value) ? std::optional(at) : std::nullopt;
    const bool plain = value.find_first_of("\\'\"") == std::string_view::npos;
    return plain && rest.substr(1).starts_with(std::string(value) + rest[0]) ? std::optional(at + 1) : std::nullopt;
  }

  /// The path of the value that comes now; unset if a key comes, which `text` then is.
  std::optional<std::string> next_path(const std::string& text, const YAML::Mark& mark) {
    if (open_.empty()) return "";
    Open& parent = open_.back();
    const size_t item = parent.items++;
    // Each value keeps its whole path, so one with a long path counts for several.
    counted_ += 1 + (parent.path.size() + parent.key.size()) / 128;
    if (counted_ > kAssetLimits.values) throw kAssetLimits.too_many(place_of(mark));
    if (parent.is_list) return fmt::format("{}[{}]", parent.path, item);
    if (item % 2 == 1) return parent.path.empty() ? parent.key : parent.path + '.' + parent.key;
    parent.key = text;
    return std::nullopt;
  }

  void add(const YAML::Mark& mark, const std::string& text, std::optional<size_t> start) {
    if (std::optional<std::string> path = next_path(text, mark))
      values.push_back({std::move(*path), document_, place_of(mark), text, start});
  }

  void open(const YAML::Mark& mark, bool is_list) {
    if (open_.size() == kAssetLimits.depth) throw kAssetLimits.too_deep(place_of(mark));
    open_.push_back({next_path("?", mark).value_or("?"), is_list});
  }

  std::string_view text_;
  const SourceLocation& file_;
  std::vector<Open> open_;
  int document_ = 0;
  int document_start_ = 0;
  size_t counted_ = 0;
};

}  // namespace

AssetContents read_yaml_asset(std::string text, const SourceLocation& file) {
  make_readable(text);
  refuse_runaway_brackets(text, file, kAssetLimits);
  // With a mark of its own, the parser does not guess at an encoding from the first bytes.
  std::istringstream stream("\xEF\xBB\xBF" + with_guarded_end(text));
  ValueFinder finder(text, file);
  try {
    for (YAML::Parser parser(stream); parser.HandleNextDocument(finder);) {
    }
  } catch (const YAML::Exception& error) {
    throw explain_syntax_error(text, file.at(std::max(0, error.mark.line) + 1, std::max(0, error.mark.column) + 1),
                               error.msg);
  }
  return {std::move(finder.values)};
}

}  // namespace lastseen
