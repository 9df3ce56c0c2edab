#pragma once

#include <optional>

#include "io/text/diagnostics.h"
#include "world/transform.h"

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
  /// It is a number in a table that writes `12,5`. `text` has a point all the same.
  bool decimal_comma = false;
  /// The node of the scene, if it is a reference.
  std::optional<size_t> refers_to;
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
  /// The node of the scene that it is a part of.
  std::optional<size_t> node;
  /// The end of its last line, if a field can be added there.
  std::optional<size_t> end;
};

/// A Unity transform or a Godot node, or a stand-in for one that a reference names and the file lacks.
struct SceneNode {
  std::string name;
  std::optional<size_t> parent;
  /// In the engine's own axes.
  Transform within_parent;
  /// A Godot camera or light, which no parent's scale skews.
  bool has_lens = false;
  /// In the editor's order.
  std::vector<size_t> children;
  /// The object that holds a `Path3D`'s points.
  std::optional<size_t> curve;
  /// The file, in words, of which it is an instance or a part, or which has its curve.
  std::string source;
  /// What only that file can tell. A root's own transform or scale is seldom anything but the usual one.
  enum class Lacks { Nothing, RootScale, RootTransform, Curve, Place } lacks = Lacks::Nothing;
};

struct AssetContents {
  std::vector<AssetValue> values;
  std::vector<AssetObject> objects;
  std::vector<SceneNode> scene;
};

}  // namespace lastseen
