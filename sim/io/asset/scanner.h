#pragma once

#include "io/asset/readers.h"

namespace lastseen {

/// A position in an asset's text, and the values found so far. The readers of Godot's and Unreal's files share it.
class AssetScanner {
 public:
  AssetScanner(std::string_view whole, const SourceLocation& file) : text(whole), file_(file) {}

  bool done() const { return at >= text.size(); }
  /// Zero at the end.
  char next() const { return done() ? '\0' : text[at]; }
  bool take(std::string_view wanted);
  void skip(std::string_view letters) { at = std::min(text.find_first_not_of(letters, at), text.size()); }
  /// Up to the first of `stops`, without the blanks at its end.
  std::string_view take_until(std::string_view stops);

  /// Starts an object, and makes it the current one.
  AssetObject& open(std::vector<std::string> names);
  /// `value` is a part of `text`. It is not `plain` if it has escapes.
  void add(std::string field, std::string_view value, bool plain = true);
  void check_depth(size_t depth);
  InputError mistake(std::string message) { return {place_of(at), std::move(message)}; }

  std::string_view text;
  size_t at = 0;
  AssetContents contents;
  /// The object to which the next values belong.
  size_t current = 0;

 private:
  SourceLocation place_of(size_t offset);

  const SourceLocation& file_;
  /// Lines are counted on from the last place asked for.
  size_t counted_to_ = 0;
  int line_ = 1;
  int column_ = 1;
  size_t values_ = 0;
};

}  // namespace lastseen
