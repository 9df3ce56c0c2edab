#include "study/calibrate/game_log.h"

#include <map>
#include <numbers>

#include "io/files/input_file.h"
#include "io/recording/columns.h"
#include "io/scenario/placement.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

class GameLogReader {
 public:
  GameLogReader(const std::filesystem::path& path, const ScenarioFile& file, YawHabits& habits,
                Diagnostics& diagnostics)
      : file_(file),
        habits_(habits),
        enemies_(file.scenario.enemies),
        diagnostics_(diagnostics),
        place_(SourceLocation::of_file(path)),
        table_(parse_recording_table(read_bytes(path, place_, kMostRecordingBytes), {}, place_)) {}

  std::optional<GameLog> read() {
    RecordingOptions options{.place = place_,
                             .frame = file_.frame,
                             .split_by = enemies_.size() > 1 ? ColumnName{"who", place_} : if_there("who"),
                             .part_by = if_there("attempt"),
                             .needs_yaw = true,
                             .yaw_unit = habits_.unit.value_or(YawUnit::Degrees),
                             .mixes_in_players = true};
    std::optional<Recording> recording = read_recording(table_, options, diagnostics_);
    if (!recording) return std::nullopt;
    match_names(recording->tracks);
    if (!habits_.unit) habits_.unit = is_in_radians(recording->tracks) ? YawUnit::Radians : YawUnit::Degrees;
    if (std::exchange(options.yaw_unit, habits_.unit) != habits_.unit)
      recording = read_recording(table_, options, diagnostics_);
    log_.has_detected = recording.value().has_detected;
    std::map<std::string, std::vector<const RecordedTrack*>> by_attempt;
    for (const RecordedTrack& track : recording->tracks) by_attempt[track.part].push_back(&track);
    for (const auto& [name, tracks] : by_attempt) add_attempt(name, tracks, recording->zero_s);
    if (!habits_.turn_deg) habits_.turn_deg = turn_to_the_front();
    for_each_guard([&](std::span<RecordedWalk::Pose> poses) {
      for (RecordedWalk::Pose& pose : poses) pose.yaw_deg = wrap_deg(pose.yaw_deg + habits_.turn_deg.value());
    });
    return std::move(log_);
  }

 private:
  std::optional<ColumnName> if_there(std::string name) const {
    Diagnostics none;
    ColumnName column{std::move(name), place_};
    return find_column(table_, column, none) ? std::optional(column) : std::nullopt;
  }

  bool is_a_player(const std::string& name) const {
    return !contains(enemies_, name, &EnemySetup::id) &&
           (lower_case(name) == "player" || contains(file_.scenario.players, name, &PlayerSetup::id));
  }

  /// By id, and then by where each starts, as a scenario need not know the game's names.
  void match_names(std::span<const RecordedTrack> tracks) {
    std::vector<bool> taken(enemies_.size());
    std::vector<const RecordedTrack*> longest_first = mapped(tracks, [](const RecordedTrack& each) { return &each; });
    std::ranges::stable_sort(longest_first, std::greater(),
                             [](const RecordedTrack* each) { return each->samples.size(); });
    const auto match = [&](const auto& fits) {
      for (const RecordedTrack* each : longest_first) {
        const RecordedTrack& track = *each;
        if (enemy_named_.contains(track.name) || is_a_player(track.name)) continue;
        for (size_t enemy = 0; enemy < enemies_.size(); ++enemy) {
          if (taken[enemy] || !fits(track, enemies_[enemy])) continue;
          taken[enemy] = true;
          enemy_named_[track.name] = enemy;
          break;
        }
      }
    };
    match([](const RecordedTrack& track, const EnemySetup& enemy) { return track.name == enemy.id; });
    match([](const RecordedTrack& track, const EnemySetup& enemy) {
      return track.name.empty() || lower_case(track.name) == lower_case(enemy.id);
    });
    match([](const RecordedTrack& track, const EnemySetup& enemy) {
      const Vec3 apart = track.samples.front().at - enemy.post.at;
      return length(horizontal(apart)) < 0.5 && std::abs(apart.y) < 2;
    });
    for (const RecordedTrack& track : tracks) {
      const auto known = enemy_named_.find(track.name);
      if (known == enemy_named_.end() && !is_a_player(track.name)) add_once(log_.strangers, track.name);
      if (known != enemy_named_.end() && track.lacks_a_yaw)
        throw InputError(place_, "a row of {} has no yaw", in_quotes(enemies_[known->second].id));
    }
  }

  /// No game's guards all keep within 6.3° of one way, and yet turn.
  bool is_in_radians(std::span<const RecordedTrack> tracks) const {
    constexpr double kFullTurnRad = 6.3;
    bool turns = false;
    double off_as_degrees = 0;
    double off_as_radians = 0;
    for (const RecordedTrack& track : tracks) {
      if (!enemy_named_.contains(track.name)) continue;
      const double first = yaw_from_native(file_.frame, track.samples.front().yaw_deg);
      for (const RecordedSample& sample : track.samples) {
        const double yaw = yaw_from_native(file_.frame, sample.yaw_deg);
        if (std::abs(yaw) > kFullTurnRad) return false;
        turns = turns || std::abs(yaw - first) > 0.1;
      }
      const double posted = yaw_from_native(file_.frame, enemies_[enemy_named_.at(track.name)].post.yaw_deg);
      off_as_degrees += std::abs(wrap_deg(first - posted));
      off_as_radians += std::abs(wrap_deg(first * 180 / std::numbers::pi - posted));
    }
    return turns || off_as_radians < off_as_degrees;
  }

  void add_attempt(const std::string& name, std::span<const RecordedTrack* const> tracks, double zero_s) {
    double first_s = kInfinity;
    for (const RecordedTrack* track : tracks) first_s = std::min(first_s, track->samples.front().t);
    // A game's first row may come a few frames after its time 0. A later one is on a clock that ran before.
    constexpr double kFirstFramesS = 0.5;
    const double origin_s = std::abs(first_s + zero_s) <= kFirstFramesS ? -zero_s : first_s;
    LoggedAttempt& attempt = log_.attempts.emplace_back(
        LoggedAttempt{name, 0, origin_s + zero_s, std::vector<RecordedWalk>(enemies_.size())});
    for (const RecordedTrack* track : tracks) {
      const auto known = enemy_named_.find(track->name);
      const bool is_enemy = known != enemy_named_.end();
      attempt.end_s = std::max(attempt.end_s, track->samples.back().t - origin_s);
      if (is_enemy) attempt.enemies[known->second] = poses_of(*track, origin_s, enemies_[known->second].post.camera);
      if (is_a_player(track->name)) attempt.player = poses_of(*track, origin_s, true);
      const RecordedSample* detected = find_item(track->samples, true, &RecordedSample::detected);
      const double t = detected != nullptr ? detected->t - origin_s : kInfinity;
      if (detected == nullptr || t > attempt.detection_s.value_or(t)) continue;
      if (std::exchange(attempt.detection_s, t) != t) attempt.detectors.clear();
      if (is_enemy) attempt.detectors.push_back(known->second);
    }
  }

  /// Many games log the middle of a capsule.
  RecordedWalk poses_of(const RecordedTrack& track, double origin_s, bool as_logged) const {
    RecordedWalk walk;
    const RecordedSample* last = nullptr;
    for (const RecordedSample& sample : track.samples) {
      if (!sample.placed) continue;
      const Vec3 at = as_logged ? sample.at
                      : last != nullptr && last->at == sample.at
                          ? walk.poses.back().at
                          : floor_of_typed(*file_.scenario.level, sample.at).value_or(sample.at);
      walk.poses.push_back({sample.t - origin_s, at, wrap_deg(sample.yaw_deg)});
      last = &sample;
    }
    return walk;
  }

  void for_each_guard(const std::function<void(std::span<RecordedWalk::Pose>)>& visit) {
    for (LoggedAttempt& attempt : log_.attempts) {
      for (size_t enemy = 0; enemy < enemies_.size(); ++enemy) {
        if (!enemies_[enemy].post.camera) visit(attempt.enemies[enemy].poses);
      }
    }
  }

  /// A model that faces another axis than its engine's forward walks sideways or backward in the log.
  double turn_to_the_front() {
    std::array<double, 4> walked_m{};
    for_each_guard([&](std::span<RecordedWalk::Pose> poses) {
      for (size_t index = 1; index < poses.size(); ++index) {
        const Vec3 step = horizontal(poses[index].at - poses[index - 1].at);
        const double off_deg = wrap_deg(yaw_of(step) - poses[index].yaw_deg);
        walked_m[static_cast<size_t>(std::lround(off_deg / 90) + 4) % 4] += std::min(length(step), 0.5);
      }
    });
    const auto most = std::ranges::max_element(walked_m);
    const double turn_deg = wrap_deg(90 * static_cast<double>(most - walked_m.begin()));
    if (turn_deg == 0 || *most < 5 + 0.7 * (walked_m[0] + walked_m[1] + walked_m[2] + walked_m[3])) return 0;
    diagnostics_.warn(place_, "the guards' yaw is {}° off the way that they walk, so each guard's is turned by that",
                      std::abs(turn_deg));
    return turn_deg;
  }

  const ScenarioFile& file_;
  YawHabits& habits_;
  const std::vector<EnemySetup>& enemies_;
  Diagnostics& diagnostics_;
  SourceLocation place_;
  RecordingTable table_;
  std::map<std::string, size_t> enemy_named_;
  GameLog log_;
};

}  // namespace

std::optional<GameLog> read_game_log(const std::filesystem::path& path, const ScenarioFile& file, YawHabits& habits,
                                     Diagnostics& diagnostics) {
  try {
    return GameLogReader(path, file, habits, diagnostics).read();
  } catch (const InputError& error) {
    error.add_to(diagnostics);
    return std::nullopt;
  }
}

}  // namespace lastseen
