#pragma once

#include <map>

#include "io/asset/field_finder.h"
#include "io/preset/settings.h"

namespace lastseen {

/// Where one preset key goes in a game's asset.
struct FieldMapping {
  const Parameter* parameter = nullptr;
  FieldName field;
  /// Whether a field that the asset leaves out may be added.
  bool add = false;
  /// The field is the value times `scale`, plus `offset`.
  double scale = 1;
  double offset = 0;
  std::optional<int> decimals;
  /// The game's own word or number for each choice, or for `true` and `false`.
  std::map<std::string, std::string> words;
};

/// `root` is the map's YAML. It reads no file.
std::vector<FieldMapping> read_export_map(const Node& root, Diagnostics& diagnostics);
/// The one that `--map` names.
std::vector<FieldMapping> load_export_map(const std::string& path, Diagnostics& diagnostics);

}  // namespace lastseen
