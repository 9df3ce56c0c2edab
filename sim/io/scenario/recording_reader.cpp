
#include <fmt/format.h>

#include "io/scenario/reading.h"
#include "io/scenario/recording_keys.h"
#include "io/text/hash.h"
#include "io/text/limits.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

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
  reading.values.diagnostics().warn(keys.options.place, "{:.0f}% of the recording is off the floor, starting at {}; {}",
                                    off_floor * 100, reading.describe(positions.front()),
                                    fixes.empty() ? "check 'frame' and 'scale'" : "try " + join(fixes, " or "));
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

void note_detections(const RecordedTrack& track, const RecordingKeys& keys, ScenarioReading& reading) {
  const ReplayOptions& part = keys.replay;
  LoggedDetection& logged = reading.logged ? *reading.logged : reading.logged.emplace();
  bool was_detected = false;
  for (const RecordedSample& sample : track.samples) {
    if (sample.t < part.from_s) was_detected = sample.detected;
    if (sample.t < part.from_s || sample.t > part.until_s) continue;
    logged.until_s = std::max(logged.until_s, sample.t - part.from_s);
    if (sample.detected) logged.first_s = std::min(logged.first_s, sample.t - part.from_s);
    if (std::exchange(was_detected, false) && sample.detected) {
      reading.values.diagnostics().warn(keys.options.place,
                                        "at from_s the game has already detected the player, while a "
                                        "run starts knowing nothing, so they will not agree; start earlier or later");
    }
  }
}

/// Each file's time starts at its own first row, which puts two logs of one playtest out of step.
void check_in_step(const Recording& recording, const RecordingKeys& keys, ScenarioReading& reading) {
  constexpr double kHarmlessS = 0.05;
  const ReplayedSpan own{*keys.file, recording.zero_s + keys.replay.from_s, recording.zero_s + recording.end_s};
  if (!reading.enemy_log && keys.options.needs_yaw) reading.enemy_log = own;
  if (!reading.enemy_log || reading.enemy_log->file == own.file) return;
  const auto& [early, late] = std::ranges::minmax(own, *reading.enemy_log, {}, &ReplayedSpan::from_s);
  const double apart_s = late.from_s - early.from_s;
  if (apart_s <= kHarmlessS || late.from_s > early.until_s) return;
  reading.values.diagnostics().warn(
      keys.options.place,
      "{0} starts {1} s after {2}, but each is replayed from its own start; if they share a clock, add {1} to "
      "the 'from_s' of {2}",
      in_quotes(late.file), output_figure(apart_s), in_quotes(early.file));
}

void give_replay(PlayerSetup& player, Replay& replay, const RecordedTrack& /*track*/, const ReplayOptions& /*part*/) {
  player.path = std::make_shared<const PlayerPath>(std::move(replay.path));
}

void give_replay(EnemySetup& enemy, const Replay& replay, const RecordedTrack& track, const ReplayOptions& part) {
  Post& post = enemy.post;
  post.recorded = std::make_shared<const RecordedWalk>(walk_of(replay, track, part));
  post.at = post.recorded->at(0).at;
  post.yaw_deg = post.recorded->at(0).yaw_deg;
}

/// Adds a copy of `model` to `actors` for each track. `actor` is the first of them.
template <typename Setup>
void add_tracks(const Recording& recording, const RecordingKeys& keys, const ActorSpec& entry, const Setup& model,
                Actor actor, std::vector<Setup>& actors, ScenarioReading& reading) {
  constexpr size_t kFloorChecks = 200;
  Scenario& scenario = reading.file.scenario;
  std::vector<Vec3> some_positions;
  size_t jumps = 0;
  size_t moves = 0;
  size_t samples = 0;
  size_t far_snaps = 0;
  std::optional<std::pair<Vec3, Vec3>> rival_floors;
  for (const RecordedTrack& track : recording.tracks) {
    Replay replay = replay_track(track, recording, keys.replay, reading.level(), actor);
    std::string& id = actors.emplace_back(model).id;
    if (keys.options.split_by) id = entry.id.given() ? fmt::format("{}.{}", model.id, track.name) : track.name;
    if (recording.has_detected) note_detections(track, keys, reading);
    if (auto& all = reading.loader.recordings().figures) {
      RecordingFigures& figures = all->emplace_back(figures_of(replay, reading.level()));
      figures.player = id;
      figures.file = *keys.file;
      figures.columns = recording.columns;
    }
    const size_t stride = 1 + replay.positions.size() * recording.tracks.size() / kFloorChecks;
    for (size_t at = 0; at < replay.positions.size(); at += stride) some_positions.push_back(replay.positions[at]);
    jumps += replay.jumps;
    moves += replay.moves;
    samples += replay.path.waypoints.size();
    far_snaps += replay.far_snaps;
    if (!rival_floors) rival_floors = replay.rival_floors;
    scenario.events.insert(scenario.events.end(), replay.events.begin(), replay.events.end());
    reading.name_actor(id, actor, entry.id.place_or(entry.recording));
    give_replay(actors.back(), replay, track, keys.replay);
    ++actor.index;
  }
  if (rival_floors) {
    reading.values.diagnostics().error(
        keys.options.place,
        "{} has no heights, so a sample could be on the floor at {} or the one at {}; add a column of "
        "rough heights, and name it in 'columns' in place of null",
        in_quotes(*keys.file), reading.describe(rival_floors->first), reading.describe(rival_floors->second));
  }
  check_in_step(recording, keys, reading);
  // A guard may stand still but for its respawns.
  if (!keys.options.needs_yaw || jumps * 10 > samples) check_jumps(jumps, moves, keys, reading.values.diagnostics());
  if (far_snaps * 3 > samples) {
    reading.values.diagnostics().warn(
        keys.options.place, "many samples are under the floor or far above it, so 'snap' may hide a wrong 'frame'");
  }
  if (reading.level() != nullptr && !some_positions.empty()) check_floor(some_positions, keys, reading);
}

std::optional<Recording> load(const RecordingKeys& keys, ScenarioReading& reading) {
  Diagnostics& diagnostics = reading.values.diagnostics();
  try {
    const RecordingLoader::File file = open_recording(keys, reading.folder(), reading.loader);
    reading.file.fingerprint = hash_bytes(std::to_string(file.hash), reading.file.fingerprint);
    std::optional<Recording> recording = read_recording(*file.table, keys.options, diagnostics);
    if (recording && recording->flat && !keys.replay.snap_to_floor) {
      throw InputError(keys.options.place,
                       "the height is null in 'columns'; set 'snap: floor' to take it from the level");
    }
    if (!recording || keys.replay.from_s <= recording->end_s) return recording;
    diagnostics.error(keys.options.place,
                      "from_s is past the end: the recording lasts {} s from its "
                      "earliest sample",
                      round_for_output(recording->end_s));
  } catch (const InputError& error) {
    error.add_to(diagnostics);
  }
  return std::nullopt;
}

/// A recording's keys, but for those that change no sample's time.
std::string reading_of(RecordingSpec whole) {
  whole.from_s = whole.until_s = whole.scale = whole.max_gap_s = whole.max_speed_mps = {};
  whole.frame = {};
  whole.snap = {};
  return flow_text(Key(std::move(whole)).write(shape::record(recording_table(Actor::Kind::Player))));
}

/// Sorted. A track has a point at each of its own, and may have more. Mistakes are left for the replay to tell.
std::vector<double> times_of_points(const RecordingKeys& keys, const ScenarioReading& reading) {
  Diagnostics told_later;
  std::optional<Recording> recording;
  try {
    recording = read_recording(*open_recording(keys, reading.folder(), reading.loader).table, keys.options, told_later);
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

template <typename Setup>
void add_recorded(const ActorSpec& entry, const Setup& model, Actor::Kind kind, std::vector<Setup>& actors,
                  ScenarioReading& reading) {
  const Actor first{kind, static_cast<int>(actors.size())};
  const std::optional<RecordingKeys> keys = recording_keys_of(entry.recording, kind, reading.values);
  if (const std::optional<Recording> recording = keys ? load(*keys, reading) : std::nullopt)
    return add_tracks(*recording, *keys, entry, model, first, actors, reading);
  // So that events which name the actor cause no more messages.
  reading.name_actor(model.id, first, entry.id.place_or(entry.recording));
  actors.push_back(model);
}

}  // namespace

const AnyKey* entry_with_too_many_points(std::span<const Key<PlayerSpec>> players, const ScenarioReading& reading) {
  // Unset for what was named only once so far.
  std::map<std::string, std::optional<std::vector<double>>> known;
  size_t points = 0;
  for (const Key<PlayerSpec>& entry : players) {
    if (!entry->recording) continue;
    const auto [times, is_new] = known.try_emplace(reading_of(*entry->recording));
    if (is_new) continue;
    Diagnostics told_later;
    const Values values(told_later, reading.values.frame());
    const std::optional<RecordingKeys> keys = recording_keys_of(entry->recording, Actor::Kind::Player, values);
    if (!keys) continue;
    if (!times->second) times->second = times_of_points(*keys, reading);
    const auto after = [&all = *times->second](double t) { return std::ranges::upper_bound(all, t); };
    points += static_cast<size_t>(after(keys->replay.until_s) - after(keys->replay.from_s));
    if (points > kMostPathPoints) return &entry;
  }
  return nullptr;
}

void add_recorded_players(const ActorSpec& entry, const PlayerSetup& model, ScenarioReading& reading) {
  add_recorded(entry, model, Actor::Kind::Player, reading.file.scenario.players, reading);
}

void add_recorded_enemies(const ActorSpec& entry, const EnemySetup& model, ScenarioReading& reading) {
  add_recorded(entry, model, Actor::Kind::Enemy, reading.file.scenario.enemies, reading);
}

}  // namespace lastseen
