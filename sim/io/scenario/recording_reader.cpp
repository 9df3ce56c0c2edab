#include "io/scenario/recording_reader.h"

#include <fmt/format.h>

#include "io/files/input_file.h"
#include "io/recording/to_path.h"
#include "io/text/hash.h"
#include "io/text/limits.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

/// A scenario's `recording`.
struct RecordingKeys {
  const Node* file = nullptr;
  TableLayout layout;
  RecordingOptions options;
  ReplayOptions replay;
  bool has_max_speed = false;
};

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
    const Node* column = fields.optional(kRoleNames[role]);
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

RecordingKeys read_keys(const Node& node, const Values& values) {
  constexpr Range kRecordedSeconds{0, 1e9};
  RecordingKeys keys{&node, {}, {node.place, values.frame()}};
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

template <typename Test>
double share_where(std::span<const Vec3> positions, const Test& test) {
  return static_cast<double>(std::ranges::count_if(positions, test)) / static_cast<double>(positions.size());
}

/// Tells the likely cause when most of a recording is off the floor.
void check_floor(std::span<const Vec3> positions, const RecordingKeys& keys, const ScenarioReading& reading) {
  constexpr double kHeadroomM = 3;
  const Level& level = *reading.level();
  const double off_floor = share_where(positions, [&](Vec3 at) { return !is_on_floor(level, at); });
  if (off_floor <= 0.5) return;
  const auto above_floor = [&](Vec3 at) { return level.floor(at, 0, kHeadroomM).has_value(); };
  std::vector<std::string> fixes;
  if (share_where(positions, above_floor) > 0.9) fixes.emplace_back("'snap: floor' for head or capsule height");
  for (size_t index = 0; index < kFrameNames.size() && !keys.replay.snap_to_floor; ++index) {
    const auto fits = [&](Vec3 at) {
      return is_on_floor(level, to_native(static_cast<Frame>(index), from_native(keys.options.frame, at)));
    };
    // The smaller units shrink any path to a spot near the origin, which proves nothing.
    const bool shrinks =
        length(to_native(static_cast<Frame>(index), from_native(keys.options.frame, positions.back()))) < 1;
    if (!shrinks && share_where(positions, fits) > 0.9) fixes.push_back(fmt::format("'frame: {}'", kFrameNames[index]));
  }
  reading.values.diagnostics().warn(
      keys.options.place,
      fmt::format("{:.0f}% of the recording is off the floor, starting at {}; {}", off_floor * 100,
                  reading.describe(positions.front()),
                  fixes.empty() ? "check 'frame' and 'scale'" : fmt::format("try {}", fmt::join(fixes, " or "))));
}

/// A wrong unit or frame makes most steps impossibly fast.
void check_jumps(size_t jumps, size_t moves, const RecordingKeys& keys, Diagnostics& diagnostics) {
  if (keys.has_max_speed || jumps == 0 || jumps * 4 <= moves) return;
  const std::string message = fmt::format(
      "{} of the recording's {} moves are faster than {} m/s; check 'frame', 'scale', 'time_unit' and 'split_by', or "
      "set 'max_speed_mps'",
      jumps, moves, keys.replay.max_speed_mps);
  if (jumps >= 3 && jumps * 2 > moves) return diagnostics.error(keys.options.place, message);
  diagnostics.warn(keys.options.place, message);
}

RecordingFigures figures_of(Replay& replay, const Level* level) {
  RecordingFigures figures;
  figures.samples = replay.positions.size();
  const auto* last_change = replay.events.empty() ? nullptr : std::get_if<PresenceEvent>(&replay.events.back().action);
  const bool ends_absent = last_change != nullptr && !last_change->present;
  figures.duration_s = ends_absent ? replay.events.back().t : replay.path.waypoints.back().t;
  std::vector<double>& speeds = replay.speeds_mps;
  const auto quantile = [&](size_t percent) -> std::optional<double> {
    if (speeds.empty()) return std::nullopt;
    const auto at = speeds.begin() + static_cast<std::ptrdiff_t>((speeds.size() * percent + 99) / 100 - 1);
    std::ranges::nth_element(speeds, at);
    return *at;
  };
  figures.median_speed_mps = quantile(50);
  figures.p95_speed_mps = quantile(95);
  figures.max_speed_mps = quantile(100);
  if (level != nullptr && !replay.positions.empty()) {
    figures.off_floor = share_where(replay.positions, [&](Vec3 at) { return !is_on_floor(*level, at); });
  }
  figures.jumps = replay.jumps;
  figures.despawns = replay.despawns;
  figures.shots = replay.shots;
  return figures;
}

void add_player(PlayerSetup player, const SourceLocation& place, ScenarioReading& reading) {
  std::vector<PlayerSetup>& players = reading.file.scenario.players;
  reading.name_actor(player.id, player_actor(static_cast<int>(players.size())), place);
  players.push_back(std::move(player));
}

void add_tracks(const Recording& recording, const RecordingKeys& keys, const PlayerSetup& model, const Node* id,
                ScenarioReading& reading) {
  constexpr size_t kFloorChecks = 200;
  Scenario& scenario = reading.file.scenario;
  std::vector<Vec3> some_positions;
  size_t jumps = 0;
  size_t moves = 0;
  size_t samples = 0;
  size_t far_snaps = 0;
  std::optional<std::pair<Vec3, Vec3>> rival_floors;
  for (const RecordedTrack& track : recording.tracks) {
    Replay replay =
        replay_track(track, recording, keys.replay, reading.level(), static_cast<int>(scenario.players.size()));
    PlayerSetup player = model;
    if (keys.options.split_by) player.id = id != nullptr ? fmt::format("{}.{}", model.id, track.name) : track.name;
    if (auto& all = reading.loader.recordings().figures) {
      RecordingFigures& figures = all->emplace_back(figures_of(replay, reading.level()));
      figures.player = player.id;
      figures.file = keys.file->text;
      figures.columns = recording.columns;
    }
    const size_t stride = 1 + replay.positions.size() * recording.tracks.size() / kFloorChecks;
    for (size_t at = 0; at < replay.positions.size(); at += stride) some_positions.push_back(replay.positions[at]);
    jumps += replay.jumps;
    moves += replay.moves;
    samples += replay.path.waypoints.size();
    far_snaps += replay.far_snaps;
    if (!rival_floors) rival_floors = replay.rival_floors;
    player.path = std::make_shared<const PlayerPath>(std::move(replay.path));
    scenario.events.insert(scenario.events.end(), replay.events.begin(), replay.events.end());
    add_player(std::move(player), id != nullptr ? id->place : keys.options.place, reading);
  }
  if (rival_floors) {
    reading.values.diagnostics().error(
        keys.options.place,
        fmt::format("{} has no heights, so a sample could be on the floor at {} or the one at {}; add a column of "
                    "rough heights, and name it in 'columns' in place of null",
                    in_quotes(keys.file->text), reading.describe(rival_floors->first),
                    reading.describe(rival_floors->second)));
  }
  check_jumps(jumps, moves, keys, reading.values.diagnostics());
  if (far_snaps * 3 > samples) {
    reading.values.diagnostics().warn(
        keys.options.place, "many samples are under the floor or far above it, so 'snap' may hide a wrong 'frame'");
  }
  if (reading.level() != nullptr && !some_positions.empty()) check_floor(some_positions, keys, reading);
}

std::optional<Recording> load(const RecordingKeys& keys, ScenarioReading& reading) {
  Diagnostics& diagnostics = reading.values.diagnostics();
  const std::filesystem::path path = resolve_path(reading.folder(), keys.file->text);
  reading.loader.note_read(path);
  try {
    const RecordingLoader::File file = reading.loader.recordings().load(path, keys.file->place, keys.layout);
    reading.file.fingerprint = hash_bytes(std::to_string(file.hash), reading.file.fingerprint);
    std::optional<Recording> recording = read_recording(*file.table, keys.options, diagnostics);
    if (recording && recording->flat && !keys.replay.snap_to_floor) {
      throw InputError(keys.options.place,
                       "the height is null in 'columns'; set 'snap: floor' to take it from the level");
    }
    if (!recording || keys.replay.from_s <= recording->end_s) return recording;
    diagnostics.error(keys.options.place, fmt::format("from_s is past the end: the recording lasts {} s from its "
                                                      "earliest sample",
                                                      round_for_output(recording->end_s)));
  } catch (const InputError& error) {
    error.add_to(diagnostics);
  }
  return std::nullopt;
}

/// A recording's keys, but for those that change no sample's time.
std::string reading_of(const Node& recording) {
  Node whole = recording;
  for (const char* key : {"from_s", "until_s", "frame", "scale", "snap", "max_gap_s", "max_speed_mps"})
    std::erase_if(whole.items, [&](const Node& item) { return item.key == key; });
  return flow_text(whole);
}

/// Sorted. A track has a point at each of its own, and may have more. Mistakes are left for the replay to tell.
std::vector<double> times_of_points(const RecordingKeys& keys, const ScenarioReading& reading) {
  Diagnostics told_later;
  std::optional<Recording> recording;
  try {
    const std::filesystem::path path = resolve_path(reading.folder(), keys.file->text);
    recording = read_recording(*reading.loader.recordings().load(path, keys.file->place, keys.layout).table,
                               keys.options, told_later);
  } catch (const InputError&) {
    return {};
  }
  std::vector<double> times;
  if (!recording) return times;
  for (const RecordedTrack& track : recording->tracks) {
    for (size_t at = 0; at < track.samples.size(); ++at) {
      if (at == 0 || track.samples[at].t != track.samples[at - 1].t) times.push_back(track.samples[at].t);
    }
  }
  std::ranges::sort(times);
  return times;
}

}  // namespace

const Node* entry_with_too_many_points(std::span<const Node> players, const ScenarioReading& reading) {
  // Unset for what was named only once so far.
  std::map<std::string, std::optional<std::vector<double>>> known;
  size_t points = 0;
  for (const Node& entry : players) {
    const Node* node = entry.find("recording");
    if (node == nullptr) continue;
    const auto [times, is_new] = known.try_emplace(reading_of(*node));
    if (is_new) continue;
    Diagnostics told_later;
    const Values values(told_later, reading.values.frame());
    const RecordingKeys keys = read_keys(*node, values);
    if (!values.text(keys.file) || told_later.failed()) continue;
    if (!times->second) times->second = times_of_points(keys, reading);
    const auto after = [&all = *times->second](double t) { return std::ranges::upper_bound(all, t); };
    points += static_cast<size_t>(after(keys.replay.until_s) - after(keys.replay.from_s));
    if (points > kMostPathPoints) return &entry;
  }
  return nullptr;
}

void add_recorded_players(const Node& node, const PlayerSetup& model, const Node* id, ScenarioReading& reading) {
  const size_t errors_before = reading.values.diagnostics().error_count();
  const RecordingKeys keys = read_keys(node, reading.values);
  const bool readable = reading.values.text(keys.file) && reading.values.diagnostics().error_count() == errors_before;
  if (const std::optional<Recording> recording = readable ? load(keys, reading) : std::nullopt) {
    return add_tracks(*recording, keys, model, id, reading);
  }
  // So that events which name the player cause no more messages.
  add_player(model, (id != nullptr ? *id : node).place, reading);
}

}  // namespace lastseen
