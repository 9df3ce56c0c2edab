#include "io/scenario/recording_keys.h"

#include <fmt/format.h>

#include "io/files/input_file.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

std::optional<char> delimiter_of(const Key<std::string>& key, const Values& values) {
  if (!key) return std::nullopt;
  constexpr std::array<std::pair<std::string_view, char>, 6> kNamed{
      {{"tab", '\t'}, {"\\t", '\t'}, {"space", ' '}, {"comma", ','}, {"semicolon", ';'}, {"pipe", '|'}}};
  for (const auto& [name, delimiter] : kNamed) {
    if (lower_case(*key) == name) return delimiter;
  }
  if (key->size() == 1 && *key != "\n" && *key != "\"") return key->front();
  values.refuse(key.node(), "one character in quotes, or tab, space, comma, semicolon or pipe");
  return std::nullopt;
}

std::optional<ColumnName> column_of(const Key<std::string>& key) {
  return key ? std::optional(ColumnName{*key, key.node().place}) : std::nullopt;
}

}  // namespace

std::optional<RecordingKeys> recording_keys_of(const Key<RecordingSpec>& spec, Actor::Kind of, const Values& values) {
  const size_t errors_before = values.diagnostics().error_count();
  RecordingKeys keys{
      spec->file,
      {delimiter_of(spec->delimiter, values), *spec->skip_lines, spec->rows.optional()},
      {.place = spec.node().place,
       .frame = spec->frame.value_or(values.frame()),
       .scale = spec->scale.optional(),
       .time_unit = spec->time_unit.optional(),
       .rate_hz = spec->rate_hz.optional(),
       .decimal = spec->decimal.optional(),
       .split_by = column_of(spec->split_by),
       .needs_yaw = of == Actor::Kind::Enemy,
       .yaw_unit = spec->yaw_unit.optional()},
      {*spec->from_s, spec->until_s.value_or(kInfinity), *spec->snap == Snap::Floor, spec->max_gap_s.optional()},
      spec->max_speed_mps.given()};
  spec->max_speed_mps.copy_to(keys.replay.max_speed_mps);
  std::ranges::transform(spec->columns->by_role, keys.options.columns.begin(), column_of);
  const auto is_null = [&](Role axis) {
    const std::optional<ColumnName>& column = keys.options.columns[static_cast<size_t>(axis)];
    return column && column->text.empty();
  };
  if (is_null(Role::Y) != is_null(Role::Z)) keys.layout.axes = 2;
  for (const auto& column : *spec->select) {
    RowFilter& filter = keys.options.select.emplace_back(RowFilter{{column.node().key, column.node().key_place}});
    for (const Key<std::string>& value : *column) filter.one_of.push_back(*value);
  }
  if (keys.replay.until_s <= keys.replay.from_s)
    values.refuse(spec->until_s.node(), fmt::format("later than from_s, {}", keys.replay.from_s));
  if (!spec || spec.faulty() || values.diagnostics().error_count() > errors_before) return std::nullopt;
  return keys;
}

RecordingLoader::File open_recording(const RecordingKeys& keys, const std::filesystem::path& folder, Loader& loader) {
  const std::filesystem::path path = resolve_path(folder, *keys.file);
  loader.note_read(path);
  return loader.recordings().load(path, keys.file.node().place, keys.layout);
}

}  // namespace lastseen
