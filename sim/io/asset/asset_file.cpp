#include "io/asset/asset_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "io/asset/readers.h"
#include "io/files/input_file.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

/// Tools leave stray 8-bit letters in UTF-8 assets, and reading all as a code page would garble the other keys.
DecodedText decode_asset(const std::string& bytes) {
  DecodedText decoded = decode(bytes);
  if (decoded.encoding != Encoding::Windows1252) return decoded;
  return {bytes.substr(decoded.mark_size), Encoding::Utf8, decoded.mark_size};
}

std::string without_lone_returns(std::string text) {
  for (size_t at = 0; (at = text.find('\r', at)) != std::string::npos; ++at) {
    if (text[at + 1] != '\n') text[at] = '\n';
  }
  return text;
}

AssetFormat asset_format_of(std::string_view extension, std::string_view text) {
  if (extension == ".tres" || extension == ".tscn") return AssetFormat::Godot;
  if (extension == ".ini") return AssetFormat::Ini;
  if (extension == ".csv" || extension == ".tsv") return AssetFormat::Table;
  const bool has_unity_tags = text.starts_with("--- !u!") || text.find("\n--- !u!") != std::string_view::npos;
  return has_unity_tags ? AssetFormat::Unity : AssetFormat::YamlOrJson;
}

InputError other_asset_format(const SourceLocation& file, std::string_view extension, bool binary) {
  std::string_view advice;
  if (is_one_of(extension, {".uasset", ".umap"})) advice = "; put the values in a data table, and export that as CSV";
  if (is_one_of(extension, {".res", ".scn"})) advice = "; in Godot, save it as .tres or .tscn";
  if (binary && is_one_of(extension, {".asset", ".prefab", ".unity"}))
    advice = "; in Unity, set Asset Serialization to Force Text";
  return {file,
          fmt::format("this is a {}{} file, and an asset must be text: YAML (as Unity's are), JSON, Godot's .tres "
                      "or .tscn, or Unreal's .ini or .csv{}",
                      binary ? (extension.empty() ? "binary" : "binary ") : "", printable(extension), advice)};
}

/// Games give YAML and JSON files any name, so only its contents can tell that a file is of another kind.
AssetContents read_asset_of_any_name(const std::string& text, const SourceLocation& file, std::string_view extension) {
  if (is_one_of(extension, {"", ".yaml", ".yml", ".json", ".jsonc", ".asset"})) return read_yaml_asset(text, file);
  const auto has_a_plain_key = [](const AssetValue& value) {
    return value.path.find_first_not_of("[]0123456789") != std::string::npos &&
           value.path.find_first_of("=<(") == std::string::npos;
  };
  try {
    AssetContents contents = read_yaml_asset(text, file);
    if (std::ranges::any_of(contents.values, has_a_plain_key)) return contents;
  } catch (const InputError&) {
    if (trimmed(text).starts_with('{')) throw;
  }
  throw other_asset_format(file, extension, false);
}

/// Unreal's JSON form of a data table is a list of rows, each with its `Name`.
void name_table_rows(AssetContents& contents) {
  const auto row_of = [](const AssetValue& value) {
    return std::pair(value.document, value.path.substr(0, value.path.starts_with('[') ? value.path.find("].") + 2 : 0));
  };
  std::map<std::pair<int, std::string>, size_t> rows;
  for (const AssetValue& value : contents.values) {
    const auto row = row_of(value);
    if (row.second.empty() || value.path != row.second + "Name" || value.text.empty()) continue;
    rows[row] = contents.objects.size();
    contents.objects.push_back({{value.text}});
  }
  for (AssetValue& value : contents.values) {
    if (const auto row = rows.find(row_of(value)); row != rows.end())
      std::tie(value.object, value.field) = std::pair(row->second, value.path.substr(row->first.second.size()));
  }
}

/// Unreal gives every float six decimals, but people type them without.
void mark_unreals_integers(std::vector<AssetValue>& values, AssetFormat format) {
  // A spreadsheet drops them all, and its table then shows nothing.
  if (format == AssetFormat::Table && std::ranges::none_of(values, has_unreals_decimals, &AssetValue::text)) return;
  const auto name_of = [](const AssetValue& value) {
    const std::string name = value.field.substr(value.field.rfind('.') + 1);
    return lower_case(name.substr(0, name.find('[')));
  };
  std::set<std::string> floats{"x", "y", "z", "pitch", "yaw", "roll"};
  for (const AssetValue& value : values) {
    if (!is_whole_number(value.text) && parse_number(value.text)) floats.insert(name_of(value));
  }
  for (AssetValue& value : values) value.integer = is_whole_number(value.text) && !floats.contains(name_of(value));
}

}  // namespace

bool has_unreals_decimals(std::string_view number) {
  return number.size() > kUnrealDecimals && number[number.size() - kUnrealDecimals - 1] == '.';
}

AssetFile::AssetFile(std::string bytes, const std::filesystem::path& path)
    : path_(path), bytes_(std::move(bytes)), decoded_(decode_asset(bytes_)) {
  const SourceLocation file = SourceLocation::of_file(path);
  const std::string extension = lower_case(path.extension().string());
  const std::string text = without_lone_returns(decoded_.text);
  if (text.find('\0') != std::string::npos) throw other_asset_format(file, extension, true);
  if (trimmed(text).empty()) throw InputError(file, "this file is empty");
  if (text.starts_with("version https://git-lfs"))
    throw InputError(file, "this is only a Git LFS pointer; fetch the file with 'git lfs pull'");
  format_ = asset_format_of(extension, text);
  switch (format_) {
    case AssetFormat::YamlOrJson:
      contents_ = read_asset_of_any_name(text, file, extension);
      name_table_rows(contents_);
      break;
    case AssetFormat::Unity:
      contents_ = read_yaml_asset(text, file);
      name_unity_objects(text, contents_);
      link_unity_scene(contents_);
      break;
    case AssetFormat::Godot:
      contents_ = read_godot_asset(text, file);
      break;
    case AssetFormat::Ini:
      contents_ = read_ini_asset(text, file);
      break;
    case AssetFormat::Table:
      contents_ = read_table_asset(text, file);
  }
  if (is_unreals()) mark_unreals_integers(contents_.values, format_);
}

std::string AssetFile::name_of(const AssetValue& value) const {
  if (format_ != AssetFormat::Unity || !value.object) return value.path;
  const std::vector<std::string>& names = object_of(value)->names;
  return names.empty() ? value.field : names.front() + '.' + value.field;
}

AssetEdit AssetFile::addition(const AssetObject& object, std::string_view field, std::string_view value) const {
  const std::string_view text = decoded_.text;
  const size_t first_end = std::min(text.find_first_of("\r\n"), text.size());
  const std::string_view rest = text.substr(*object.end < text.size() ? *object.end : first_end);
  const std::string_view line_end = rest.starts_with("\r\n") ? "\r\n" : rest.starts_with('\r') ? "\r" : "\n";
  return {*object.end, 0, fmt::format("{}{}{}{}", line_end, field, format_ == AssetFormat::Godot ? " = " : "=", value)};
}

AssetEdit AssetFile::last_line(std::string_view line) const {
  const std::string_view text = decoded_.text;
  const std::string_view line_end = text.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
  return {text.size(), 0,
          text.ends_with('\n') ? fmt::format("{}{}", line, line_end) : fmt::format("{}{}", line_end, line)};
}

int AssetFile::line_at(size_t offset) const {
  return 1 + static_cast<int>(std::ranges::count(without_lone_returns(decoded_.text.substr(0, offset)), '\n'));
}

std::string AssetFile::with(std::vector<AssetEdit> edits) const {
  std::ranges::stable_sort(edits, {}, &AssetEdit::start);
  const std::string_view text = decoded_.text;
  const auto size_of = [&](std::string_view part) { return encoded_size(part, decoded_.encoding); };
  std::string bytes = bytes_.substr(0, decoded_.mark_size);
  // How far the bytes, and the text, are dealt with.
  size_t copied = bytes.size();
  size_t passed = 0;
  for (const AssetEdit& edit : edits) {
    const size_t kept = size_of(text.substr(passed, edit.start - passed));
    bytes.append(bytes_, copied, kept).append(encode_ascii(edit.text, decoded_.encoding));
    passed = edit.start + edit.length;
    copied += kept + size_of(text.substr(edit.start, edit.length));
  }
  return bytes.append(bytes_, copied);
}

AssetFile read_asset(const std::filesystem::path& path, const SourceLocation& named_at) {
  return {read_bytes(path, named_at, kMostAssetBytes), path};
}

}  // namespace lastseen
