#pragma once

#include <optional>

#include "io/text/diagnostics.h"

namespace lastseen {

/// A YAML value that remembers its place. Aliases and merge keys are already resolved.
struct Node {
  enum class Kind { Null, Scalar, List, Mapping };

  Kind kind = Kind::Null;
  SourceLocation place;
  /// Of a scalar. A position that was taken from the game has the name of its source here.
  std::string text;
  /// A list's items or a mapping's values, in the file's order.
  std::vector<Node> items;
  /// The key that this value stands under; for a list's item, the list's. Messages name it.
  std::string key;
  SourceLocation key_place;

  bool is_null() const { return kind == Kind::Null; }
  bool is_scalar() const { return kind == Kind::Scalar; }
  bool is_list() const { return kind == Kind::List; }
  bool is_mapping() const { return kind == Kind::Mapping; }
  /// Null if this is no mapping or lacks the key.
  const Node* find(std::string_view wanted) const;
};

/// None if the text is not YAML. After lesser mistakes, such as a repeated key, there is still a tree to check.
std::optional<Node> parse_yaml(const std::string& text, const SourceLocation& source, Diagnostics& diagnostics);

/// `named_at` is where the path was written.
std::optional<Node> read_yaml(const std::filesystem::path& path, const SourceLocation& named_at,
                              Diagnostics& diagnostics);

/// A scalar that reads back as `text`, whatever that holds.
std::string yaml_string(std::string_view text);

/// A key with its colon. YAML allows a long one only after a `?`, and with `gap` before the colon: a space between
/// braces, or else a new line and the key's indentation.
std::string yaml_key(std::string_view key, std::string_view gap);

/// The value on one line, without comments or layout.
std::string flow_text(const Node& node);

}  // namespace lastseen
