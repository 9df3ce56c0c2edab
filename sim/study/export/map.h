#pragma once

#include <map>

#include "io/preset/settings.h"

namespace lastseen {

/// Where one preset key goes in a game's asset.
struct FieldMapping {
  const Parameter* parameter = nullptr;
  std::string field;
  SourceLocation place;
  std::optional<int> document;
  /// The field is the value times `scale`, plus `offset`.
  double scale = 1;
  double offset = 0;
  std::optional<int> decimals;
  /// The game's own word or number for each choice, or for `true` and `false`.
  std::map<std::string, std::string> words;
};

/// `root` is the map's YAML. It reads no file.
std::vector<FieldMapping> read_export_map(const Node& root, Diagnostics& diagnostics);

}  // namespace lastseen
