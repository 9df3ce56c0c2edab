#include "io/scenario/recording_keys.h"

#include <fmt/format.h>

#include "io/files/input_file.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

std::optional<char> read_delimiter(const Node* node, const Values& values) {
  if (node == nullptr) return std::nullopt;
  constexpr std::array<std::pair<std::string_view, char>, 6> kNamed{
      {{"tab", '\t'}, {"\\t", '\t'}, {"space", ' '}, {"comma", ','}, {"semicolon", ';'}, {"pipe", '|'}}};
  for (const auto& [name, delimiter] : kNamed) {
    if (lower_case(node->text) == name) return delimiter;
  }
  if (node->text.size() == 1 && node->text != "\n" && node->text != "\"") return node->text.front();
  values.refuse(*node, "one character in quotes, or tab, space, comma, semicolon or pipe");
  return std::nullopt;
}

void read_columns(const Node& node, const Values& values, RecordingOptions& options) {
  Fields fields(node, "'columns'", values);
  for (size_t role = 0; role < kRoleNames.size(); ++role) {
    const Node* column =
        static_cast<Role>(role) != Role::Yaw || options.needs_yaw ? fields.optional(kRoleNames[role]) : nullptr;
    if (column == nullptr) continue;
    options.columns[role] = {column->is_null() ? "" : values.text(column).value_or(""), column->place};
  }
  for (const char* axis : {"x", "y", "z"}) fields.exclusive(node.find("at"), node.find(axis));
}

std::vector<RowFilter> read_select(const Node* node, const Values& values) {
  std::vector<RowFilter> filters;
  if (node == nullptr || node->is_null()) return filters;
  if (!node->is_mapping()) {
    values.refuse(*node, "a mapping of columns to values, as {name: player7}");
    return filters;
  }
  for (const Node& item : node->items) {
    RowFilter& filter = filters.emplace_back(RowFilter{{item.key, item.key_place}});
    for (const Node& value : Values::one_or_more(&item)) filter.one_of.push_back(values.text(&value).value_or(""));
  }
  return filters;
}

RecordingKeys read_keys(const Node& node, Actor::Kind of, const Values& values) {
  constexpr Range kRecordedSeconds{0, 1e9};
  RecordingKeys keys{&node, {}, {node.place, values.frame()}};
  keys.options.needs_yaw = of == Actor::Kind::Enemy;
  if (node.is_scalar()) return keys;
  Fields fields(node, "a recording", values);
  keys.file = fields.required("file");
  keys.layout = {read_delimiter(fields.optional("delimiter"), values),
                 values.integer(fields.optional("skip_lines"), {0, 1e7}).value_or(0),
                 values.text(fields.optional("rows"))};

  RecordingOptions& options = keys.options;
  options.frame = values.choice_of<Frame>(fields.optional("frame"), kFrameNames).value_or(values.frame());
  options.scale = values.number(fields.optional("scale"), {1e-6, 1e6});
  if (const Node* columns = fields.optional("columns")) read_columns(*columns, values, options);
  const auto is_null = [&](Role axis) {
    const std::optional<ColumnName>& column = options.columns[static_cast<size_t>(axis)];
    return column && column->text.empty();
  };
  if (is_null(Role::Y) != is_null(Role::Z)) keys.layout.axes = 2;
  options.time_unit = values.choice_of<TimeUnit>(fields.optional("time_unit"), kTimeUnitNames);
  if (options.needs_yaw) options.yaw_unit = values.choice_of<YawUnit>(fields.optional("yaw_unit"), kYawUnitNames);
  options.rate_hz = values.number(fields.optional("rate_hz"), {0.001, 1e12});
  options.decimal = values.choice_of<DecimalMark>(fields.optional("decimal"), kDecimalMarkNames);
  options.select = read_select(fields.optional("select"), values);
  const Node* split_by = fields.optional("split_by");
  if (const auto name = values.text(split_by)) options.split_by = {*name, split_by->place};

  ReplayOptions& replay = keys.replay;
  replay.from_s = values.number(fields.optional("from_s"), kRecordedSeconds).value_or(0);
  const Node* until = fields.optional("until_s");
  replay.until_s = values.number(until, kRecordedSeconds).value_or(kInfinity);
  if (replay.until_s <= replay.from_s) values.refuse(*until, fmt::format("later than from_s, {}", replay.from_s));
  replay.snap_to_floor = values.choice(fields.optional("snap"), kSnapNames) == 1;
  replay.max_gap_s = values.number(fields.optional("max_gap_s"), {0.001, 1e9});
  const std::optional<double> max_speed_mps = values.number(fields.optional("max_speed_mps"), {0.001, 1e9});
  replay.max_speed_mps = max_speed_mps.value_or(replay.max_speed_mps);
  keys.has_max_speed = max_speed_mps.has_value();
  return keys;
}

}  // namespace

std::optional<RecordingKeys> read_recording_keys(const Node& node, Actor::Kind of, const Values& values) {
  const size_t errors_before = values.diagnostics().error_count();
  RecordingKeys keys = read_keys(node, of, values);
  if (!values.text(keys.file) || values.diagnostics().error_count() > errors_before) return std::nullopt;
  return keys;
}

RecordingLoader::File open_recording(const RecordingKeys& keys, const std::filesystem::path& folder, Loader& loader) {
  const std::filesystem::path path = resolve_path(folder, keys.file->text);
  loader.note_read(path);
  return loader.recordings().load(path, keys.file->place, keys.layout);
}

}  // namespace lastseen
