#pragma once

#include <map>

#include "io/asset/asset_file.h"

namespace lastseen {

/// A field of an asset as a user named it.
struct FieldName {
  std::string text;
  SourceLocation place;
  std::optional<int> document;
};

/// The values within a field, in the file's order. Each has the rest of its name, as `[2].x`.
using FieldParts = std::vector<std::pair<std::string, const AssetValue*>>;

// These throw InputError for a name that could mean several fields.

/// Null if there is none.
const AssetValue* find_value(const AssetFile& asset, const FieldName& name);
/// Empty if there is no such list, vector or structure.
FieldParts find_parts(const AssetFile& asset, const FieldName& name);
/// The node of a scene that has this name. Throws InputError if there is none.
size_t find_scene_node(const AssetFile& asset, const FieldName& name);
/// Where a field that the file leaves out would go: its object, and its own name. Throws InputError if there is none.
std::pair<const AssetObject*, std::string> find_room(const AssetFile& asset, const FieldName& name);

/// The length of a list that a Unity prefab's instance overrides. Overrides hold only the items that differ from the
/// prefab's, in any order, and keep those of a longer list. Throws InputError unless the length and each item are
/// there.
size_t overridden_length(const FieldParts& parts, const FieldName& name);

/// That the asset has no `what` of this name, with the nearest name that it has.
InputError missing_field(const AssetFile& asset, const FieldName& name, std::string_view what);

}  // namespace lastseen
