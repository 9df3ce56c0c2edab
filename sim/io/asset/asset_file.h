#pragma once

#include "io/asset/contents.h"
#include "io/text/encoding.h"

namespace lastseen {

enum class AssetFormat { YamlOrJson, Unity, Godot, Ini, Table };

inline constexpr size_t kMostAssetBytes = size_t{64} << 20U;

inline constexpr size_t kUnrealDecimals = 6;
bool has_unreals_decimals(std::string_view number);

/// Puts an ASCII text in the place of `length` bytes of the decoded file.
struct AssetEdit {
  size_t start = 0;
  size_t length = 0;
  std::string text;
};

/// A game's own text file, in which scalars can be replaced while every other byte stays. It may have any line ends,
/// and be in UTF-16.
class AssetFile {
 public:
  /// The end of the file's name tells its format. Throws InputError.
  AssetFile(std::string bytes, const std::filesystem::path& path);

  const std::filesystem::path& path() const { return path_; }
  AssetFormat format() const { return format_; }
  bool is_unreals() const { return format_ == AssetFormat::Ini || format_ == AssetFormat::Table; }
  const std::vector<AssetValue>& values() const { return contents_.values; }
  const std::vector<AssetObject>& objects() const { return contents_.objects; }
  const std::vector<SceneNode>& scene() const { return contents_.scene; }
  /// Null for a value that belongs to none.
  const AssetObject* object_of(const AssetValue& value) const {
    return value.object ? &contents_.objects[*value.object] : nullptr;
  }
  /// Unity overrides a vector or a list item by item, so such a value's siblings may be in the prefab.
  bool is_unity_override(const AssetValue& value) const {
    return format_ == AssetFormat::Unity && value.object && !object_of(value)->source_id.empty();
  }
  /// As a designer would say it, if the format allows that.
  std::string name_of(const AssetValue& value) const;

  /// Adds a field after the last line of an object that has an `end`.
  AssetEdit addition(const AssetObject& object, std::string_view field, std::string_view value) const;
  /// Adds a line at the end, with the file's own line ends.
  AssetEdit last_line(std::string_view line) const;
  /// The line, from 1, that holds an offset in the decoded file.
  int line_at(size_t offset) const;
  std::string with(std::vector<AssetEdit> edits) const;

 private:
  std::filesystem::path path_;
  std::string bytes_;
  /// A flaw in it is no hindrance, as its bytes are kept.
  DecodedText decoded_;
  AssetFormat format_ = AssetFormat::YamlOrJson;
  AssetContents contents_;
};

/// Throws InputError.
AssetFile read_asset(const std::filesystem::path& path, const SourceLocation& named_at);

}  // namespace lastseen
