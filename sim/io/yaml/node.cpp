#include "io/yaml/node.h"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

#include "io/files/input_file.h"
#include "io/text/text.h"
#include "io/yaml/syntax.h"

namespace lastseen {
namespace {

constexpr size_t kMostYamlBytes = size_t{32} << 20U;
/// Aliases count as often as they are used, and long texts for more than one value.
constexpr YamlLimits kYamlLimits{.values = 2000000, .depth = 64};

SourceLocation place_of(const SourceLocation& source, const YAML::Mark& mark) {
  return source.at(std::max(0, mark.line) + 1, std::max(0, mark.column) + 1);
}

/// Builds the tree from the parser's events: yaml-cpp's own tree accepts repeated keys, ignores merge keys, and can
/// hold cycles.
class NodeBuilder final : public YAML::EventHandler {
 public:
  NodeBuilder(const SourceLocation& source, Diagnostics& diagnostics) : source_(source), diagnostics_(diagnostics) {}

  Node root;
  SourceLocation start;

  void OnDocumentStart(const YAML::Mark& mark) override { start = place_of(source_, mark); }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add({Node::Kind::Null, place_of(source_, mark)}, anchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& text) override {
    add({Node::Kind::Scalar, place_of(source_, mark), text}, anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto known = anchors_.find(anchor);
    if (known == anchors_.end())
      throw InputError(place_of(source_, mark), "this alias is inside the value that it names");
    count_copy(known->second, place_of(source_, mark), open_.size());
    add(known->second, YAML::NullAnchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Node::Kind::List, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Node::Kind::Mapping, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    Node node;
    YAML::anchor_t anchor = YAML::NullAnchor;
    std::optional<Node> pending_key;
    std::map<std::string, int> key_lines;
    std::vector<Node> merged;
  };

  void count(const Node& node, const SourceLocation& place, size_t depth) {
    values_ += 1 + (node.text.size() + node.key.size()) / 128;
    if (values_ > kYamlLimits.values) throw kYamlLimits.too_many(place);
    if (depth > kYamlLimits.depth) throw kYamlLimits.too_deep(place);
  }

  void count_copy(const Node& node, const SourceLocation& place, size_t depth) {
    count(node, place, depth);
    for (const Node& item : node.items) count_copy(item, place, depth + 1);
  }

  void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    open_.push_back({{kind, place_of(source_, mark)}, anchor});
    count(open_.back().node, open_.back().node.place, open_.size());
  }

  void close() {
    Open closed = std::move(open_.back());
    open_.pop_back();
    for (Node& mapping : closed.merged) {
      if (!mapping.is_mapping()) {
        diagnostics_.error(mapping.place, "'<<' merges a mapping or a list of mappings");
        continue;
      }
      for (Node& item : mapping.items) {
        if (closed.key_lines.emplace(item.key, 0).second) closed.node.items.push_back(std::move(item));
      }
    }
    add(std::move(closed.node), closed.anchor);
  }

  void add(Node node, YAML::anchor_t anchor) {
    count(node, node.place, open_.size());
    if (anchor != YAML::NullAnchor) {
      count_copy(node, node.place, 0);
      anchors_[anchor] = node;
    }
    if (open_.empty()) {
      root = std::move(node);
    } else if (Open& parent = open_.back(); parent.node.is_list()) {
      parent.node.items.push_back(std::move(node));
    } else if (!parent.pending_key) {
      parent.pending_key = std::move(node);
    } else {
      add_entry(parent, *parent.pending_key, std::move(node));
      parent.pending_key.reset();
    }
  }

  void add_entry(Open& parent, const Node& key, Node value) {
    if (!key.is_scalar()) return diagnostics_.error(key.place, "a key must be a plain name");
    if (key.text == "<<") {
      if (!value.is_list()) return parent.merged.push_back(std::move(value));
      parent.merged.insert(parent.merged.end(), value.items.begin(), value.items.end());
      return;
    }
    if (const auto [first, is_new] = parent.key_lines.emplace(key.text, key.place.line); !is_new) {
      return diagnostics_.error(key.place, "the key {} is repeated; it is also on line {}", in_quotes(key.text),
                                first->second);
    }
    // The parser puts a missing value where the next one starts.
    if (value.is_null()) value.place = key.place;
    value.key_place = key.place;
    name(value, key.text);
    parent.node.items.push_back(std::move(value));
  }

  void name(Node& node, const std::string& key) {
    node.key = key;
    if (key.size() >= 128) count(node, node.place, 0);
    if (!node.is_list()) return;
    for (Node& item : node.items) name(item, key);
  }

  const SourceLocation& source_;
  Diagnostics& diagnostics_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Node> anchors_;
  size_t values_ = 0;
};

/// yaml-cpp reads some tab-indented blocks as a flat mapping. JSON may use tabs.
void refuse_tab_indents(std::string_view text, const SourceLocation& source) {
  if (text.find('\t') == std::string_view::npos) return;
  int line_number = 0;
  bool first = true;
  for (const std::string_view line : split(text, '\n')) {
    ++line_number;
    const size_t content = line.find_first_not_of(" \t");
    if (content == std::string_view::npos || line[content] == '#') continue;
    if (std::exchange(first, false) && (line[content] == '{' || line[content] == '[')) return;
    if (const size_t tab = line.find('\t'); tab < content) {
      throw InputError(source.at(line_number, static_cast<int>(tab) + 1),
                       "this line is indented with a tab; YAML needs spaces");
    }
  }
}

}  // namespace

const Node* Node::find(std::string_view wanted) const {
  if (!is_mapping()) return nullptr;
  const auto found = std::ranges::find(items, wanted, &Node::key);
  return found == items.end() ? nullptr : &*found;
}

std::optional<Node> parse_yaml(const std::string& text, const SourceLocation& source, Diagnostics& diagnostics) {
  try {
    refuse_tab_indents(text, source);
    refuse_runaway_brackets(text, source, kYamlLimits);
    std::istringstream stream(with_guarded_end(text));
    YAML::Parser parser(stream);
    NodeBuilder document(source, diagnostics);
    document.root.place = source.at(1, 1);
    parser.HandleNextDocument(document);
    // A closing `---` makes one empty document; stray punctuation makes endless ones.
    NodeBuilder rest(source, diagnostics);
    if (parser.HandleNextDocument(rest) && (!rest.root.is_null() || parser.HandleNextDocument(rest))) {
      throw InputError(rest.start, "unexpected text or a second YAML document; a file holds one");
    }
    return std::move(document.root);
  } catch (const YAML::Exception& error) {
    explain_syntax_error(text, place_of(source, error.mark), error.msg).add_to(diagnostics);
  } catch (const InputError& error) {
    error.add_to(diagnostics);
  }
  return std::nullopt;
}

std::optional<Node> read_yaml(const std::filesystem::path& path, const SourceLocation& named_at,
                              Diagnostics& diagnostics) {
  try {
    return parse_yaml(read_text(path, named_at, kMostYamlBytes), SourceLocation::of_file(path), diagnostics);
  } catch (const InputError& error) {
    error.add_to(diagnostics);
    return std::nullopt;
  }
}

std::string yaml_string(std::string_view text) {
  const std::string lower = lower_case(text);
  if (!text.empty() && lower != "null" && lower.front() >= 'a' && lower.front() <= 'z' &&
      lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-./") == std::string::npos) {
    return std::string(text);
  }
  std::string quoted = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += static_cast<unsigned char>(letter) < ' ' ? printable({&letter, 1}) : std::string(1, letter);
  }
  return quoted + '"';
}

std::string yaml_key(std::string_view key, std::string_view gap) {
  constexpr size_t kLongestPlainKey = 1000;
  const std::string text = yaml_string(key);
  return text.size() > kLongestPlainKey ? fmt::format("? {}{}:", text, gap) : text + ':';
}

std::string flow_text(const Node& node) {
  if (node.is_null()) return "null";
  if (node.is_scalar()) return parse_number(node.text) ? node.text : yaml_string(node.text);
  std::string items;
  for (const Node& item : node.items) {
    if (!items.empty()) items += ", ";
    if (node.is_mapping()) items += yaml_key(item.key, " ") + ' ';
    items += flow_text(item);
  }
  return node.is_list() ? '[' + items + ']' : '{' + items + '}';
}

}  // namespace lastseen
