#pragma once

#include <optional>

#include "io/text/diagnostics.h"

namespace lastseen {

/// One scalar of a game's asset.
struct AssetValue {
  /// As the file has it: `MonoBehaviour.weapons[0].range`.
  std::string path;
  /// From 1.
  int document = 1;
  SourceLocation place;
  std::string text;
  /// Where `text` stands in the decoded file, within any quotes. Unset if it is not written just so: it is empty, an
  /// alias, or has escapes or several lines.
  std::optional<size_t> start;
  /// The object that it belongs to, if the format has objects, and its name there: `weapons[0].range`.
  std::optional<size_t> object;
  std::string field;
  /// Whether the format shows the field to be an integer.
  bool integer = false;
};

/// A Unity component or prefab instance, a Godot node or resource, a section or a table's row.
struct AssetObject {
  /// What a designer may call it, as `Squad/Guard_01`. Messages use the first.
  std::vector<std::string> names;
  /// What a scene that overrides it calls it.
  std::string id;
  /// If its fields are overrides: the GUID or path of the file whose object it changes, and that object's id.
  std::string source;
  std::string source_id;
  /// The nearest parent that is moved, turned or scaled, and so makes its position differ from the level's.
  std::string moved_by;
  /// The end of its last line, if a field can be added there.
  std::optional<size_t> end;
};

struct AssetContents {
  std::vector<AssetValue> values;
  std::vector<AssetObject> objects;
};

}  // namespace lastseen
