#pragma once

#include <optional>

#include "io/text/diagnostics.h"
#include "io/text/encoding.h"

namespace lastseen {

/// One scalar of a game's asset.
struct AssetValue {
  /// As `MonoBehaviour.weapons[0].range`.
  std::string path;
  /// From 1.
  int document = 0;
  SourceLocation place;
  std::string text;
  /// Where `text` stands in the decoded file, within any quotes. Unset if it is not written just so: it is empty, an
  /// alias, or has escapes or several lines.
  std::optional<size_t> start;
};

/// A game's own YAML or JSON file, in which scalars can be replaced while every other byte stays. It may have several
/// documents, Unity's tags, comments in JSON, any line ends, and be in UTF-16.
class AssetFile {
 public:
  /// Throws InputError.
  AssetFile(std::string bytes, const SourceLocation& file);

  const std::vector<AssetValue>& values() const { return values_; }
  /// The file with each value's text replaced by an ASCII text.
  std::string with(std::vector<std::pair<const AssetValue*, std::string>> replacements) const;

 private:
  std::string bytes_;
  /// A flaw in it is no hindrance, as its bytes are kept.
  DecodedText decoded_;
  std::vector<AssetValue> values_;
};

}  // namespace lastseen
