#pragma once

#include "io/asset/contents.h"
#include "io/yaml/syntax.h"

// A reader for each format. Each takes a decoded text whose lines end in `\n` or `\r\n`, and throws InputError.
namespace lastseen {

inline constexpr YamlLimits kAssetLimits{.values = 5000000, .depth = 200};
/// With the names of its parents.
inline constexpr size_t kLongestObjectName = 1000;

AssetContents read_yaml_asset(std::string text, const SourceLocation& file);
/// Adds the objects to what `read_yaml_asset` found in `text`.
void name_unity_objects(std::string_view text, AssetContents& contents);
/// Adds the scene, once the objects are there.
void link_unity_scene(AssetContents& contents);
/// As the inspector shows it: `levels[1].Speed` for `levels.Array.data[1].<Speed>k__BackingField`.
std::string unity_field_name(std::string written);

AssetContents read_godot_asset(std::string_view text, const SourceLocation& file);
AssetContents read_ini_asset(std::string_view text, const SourceLocation& file);
AssetContents read_table_asset(std::string_view text, const SourceLocation& file);

}  // namespace lastseen
