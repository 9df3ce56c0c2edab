#include "io/recording/to_path.h"

#include "core/angles.h"
#include "core/rounding.h"
#include "io/recording/order.h"

namespace lastseen {
namespace {

constexpr double kFloorReachM = 0.5;

/// The last of the samples with one time stands for them all, unless they are a jump.
std::vector<RecordedSample> without_repeats(std::span<const RecordedSample> samples) {
  std::vector<RecordedSample> kept;
  kept.reserve(samples.size());
  for (RecordedSample sample : samples) {
    if (!kept.empty() && kept.back().t == sample.t && distance(kept.back().at, sample.at) <= kSamePlaceM) {
      sample.shot = sample.shot || kept.back().shot;
      sample.placed = sample.placed || kept.back().placed;
      kept.pop_back();
    }
    kept.push_back(sample);
  }
  return kept;
}

/// A row that only tells of a shot or a death lies on the way between its neighbours.
void place_between(std::span<RecordedSample> samples, double max_gap_s) {
  const RecordedSample* last = nullptr;
  for (RecordedSample& next : samples) {
    if (!next.placed) continue;
    if (last != nullptr && next.t > last->t && next.t - last->t <= max_gap_s) {
      for (RecordedSample* between = &next - 1; between != last; --between) {
        between->at = lerp(last->at, next.at, (between->t - last->t) / (next.t - last->t));
      }
    }
    last = &next;
  }
}

/// The first floor under a point; for one in or under the ground, the first above it.
std::optional<Vec3> floor_for(const Level& level, Vec3 at) {
  constexpr double kSunkM = 0.05;
  constexpr int kMostSurfaces = 8;
  const auto is_open = [&](Vec3 surface) { return !level.inside_solid(raised(surface, kSunkM)); };
  const Box& bounds = level.bounds();
  const std::optional<Vec3> below = level.floor(at, kSunkM, std::max(0.0, at.y - bounds.min.y) + 1);
  if (below && is_open(*below)) return below;
  for (int surface = 0; surface < kMostSurfaces && at.y < bounds.max.y; ++surface) {
    const std::optional<Hit> above = level.first_hit(at, {at.x, bounds.max.y + 1, at.z}, Blocks::Walking);
    if (!above) break;
    if (is_open(above->at)) return above->at;
    at = above->at;
  }
  return std::nullopt;
}

class Replayer {
 public:
  Replayer(const ReplayOptions& options, const Level* level, Actor actor, bool flat)
      : options_(options), level_(level), actor_(actor), flat_(flat) {}

  Replay run(const RecordedTrack& track, double end_s) {
    std::vector<RecordedSample> samples = without_repeats(track.samples);
    constexpr double kStepsInGap = 5;
    const double max_gap_s =
        options_.max_gap_s.value_or(std::max(1.0, kStepsInGap * usual_step_s(samples))) + kRounding;
    place_between(samples, max_gap_s);

    // Only from the last sample at or before the part to the first at or after it.
    auto first = std::ranges::lower_bound(samples, options_.from_s, {}, &RecordedSample::t);
    if (first != samples.begin() && (first == samples.end() || first->t > options_.from_s)) --first;
    const bool starts_late = first == samples.begin() && first->t > max_gap_s;
    if (!starts_late) set_present(0, first->alive);
    for (auto sample = first; sample != samples.end(); ++sample) {
      if (sample != first) step(sample[-1], *sample, max_gap_s);
      arrive(*sample);
      if (sample->t >= options_.until_s) break;
    }
    if (end_s - samples.back().t > max_gap_s) set_present(samples.back().t, false);
    cut_path();
    // A run takes a player whose first change is a spawn as absent until then, and any other as present.
    if (!present_at_start_ && replay_.events.empty()) replay_.events.push_back({0, PresenceEvent{actor_, false}});
    return std::move(replay_);
  }

 private:
  bool in_part(double t) const { return t >= options_.from_s && t <= options_.until_s; }
  double shifted(double t) const { return round_to_parts(t - options_.from_s, 1e9); }

  void set_present(double t, bool present) {
    if (present == present_ || t > options_.until_s) return;
    present_ = present;
    if (t < options_.from_s || (t == options_.from_s && replay_.events.empty())) {
      present_at_start_ = present;
    } else {
      replay_.events.push_back({shifted(t), PresenceEvent{actor_, present}});
      replay_.despawns += present ? 0 : 1;
    }
  }

  std::optional<Vec3> only_floor(const RecordedSample& sample) {
    const Box& bounds = level_->bounds();
    const std::optional<Vec3> lowest = floor_for(*level_, {sample.at.x, bounds.min.y - 1, sample.at.z});
    const std::optional<Vec3> highest = floor_for(*level_, {sample.at.x, bounds.max.y + 1, sample.at.z});
    if (lowest && highest && highest->y - lowest->y > kFloorReachM && sample.alive && !replay_.rival_floors) {
      replay_.rival_floors = {*lowest, *highest};
    }
    return highest ? highest : lowest;
  }

  Vec3 feet_of(const RecordedSample& sample) {
    constexpr double kHighestHeadM = 4;
    const Vec3 at = sample.at;
    if (!options_.snap_to_floor || level_ == nullptr) return at;
    const std::optional<Vec3> floor = flat_ ? only_floor(sample) : floor_for(*level_, at);
    if (floor) last_drop_m_ = at.y - floor->y;
    if (!flat_) replay_.far_snaps += last_drop_m_ > kHighestHeadM || last_drop_m_ < -kFloorReachM ? 1 : 0;
    return floor.value_or(raised(at, -last_drop_m_));
  }

  void step(const RecordedSample& from, const RecordedSample& to, double max_gap_s) {
    constexpr double kStillM = 0.001;
    const double seconds = to.t - from.t;
    const double metres = distance(from.at, to.at);
    const bool gap = seconds > max_gap_s;
    const bool jump = metres > options_.max_speed_mps * seconds + kRounding;
    if (gap) set_present(from.t, false);
    if (gap || jump || !from.alive) {
      const Waypoint held = replay_.path.waypoints.back();
      replay_.path.waypoints.push_back({to.t, held.at, held.stance});
    }
    if (gap || !from.alive || !to.alive || !in_part(to.t)) return;
    replay_.moves += metres > kStillM ? 1 : 0;
    replay_.jumps += jump && metres > kStillM ? 1 : 0;
    if (!jump && seconds > 0) replay_.speeds_mps.push_back(metres / seconds);
  }

  void arrive(const RecordedSample& sample) {
    const Vec3 feet = feet_of(sample);
    replay_.path.waypoints.push_back({sample.t, feet, sample.stance});
    if (sample.alive) set_present(sample.t, true);
    if (sample.shot && present_ && in_part(sample.t)) {
      replay_.events.push_back({shifted(sample.t), ShotEvent{actor_}});
      ++replay_.shots;
    }
    if (!sample.alive) set_present(sample.t, false);
    if (sample.alive && sample.placed && in_part(sample.t)) replay_.positions.push_back(feet);
  }

  void cut_path() {
    std::vector<Waypoint>& waypoints = replay_.path.waypoints;
    const Waypoint start = replay_.path.at(options_.from_s);
    const std::optional<Waypoint> end =
        waypoints.back().t > options_.until_s ? std::optional(replay_.path.at(options_.until_s)) : std::nullopt;
    std::erase_if(waypoints, [&](const Waypoint& each) { return each.t <= options_.from_s || !in_part(each.t); });
    waypoints.insert(waypoints.begin(), start);
    if (end) waypoints.push_back(*end);
    for (Waypoint& waypoint : waypoints) waypoint.t = shifted(waypoint.t);
  }

  const ReplayOptions& options_;
  const Level* level_;
  Actor actor_;
  bool flat_;
  Replay replay_;
  bool present_ = false;
  bool present_at_start_ = false;
  double last_drop_m_ = 0;
};

}  // namespace

Replay replay_track(const RecordedTrack& track, const Recording& recording, const ReplayOptions& options,
                    const Level* level, Actor actor) {
  return Replayer(options, level, actor, recording.flat).run(track, recording.end_s);
}

RecordedWalk walk_of(const Replay& replay, const RecordedTrack& track, const ReplayOptions& options) {
  RecordedWalk turns;
  for (const RecordedSample& sample : track.samples) {
    if (sample.placed) turns.poses.push_back({sample.t - options.from_s, {}, wrap_deg(sample.yaw_deg)});
  }
  RecordedWalk walk;
  const std::vector<Waypoint>& points = replay.path.waypoints;
  for (size_t index = 0; index < points.size(); ++index) {
    const bool waits_to_jump = index > 0 && index + 1 < points.size() && points[index + 1].t == points[index].t;
    walk.poses.push_back({points[index].t, points[index].at,
                          waits_to_jump ? walk.poses.back().yaw_deg : turns.at(points[index].t).yaw_deg});
  }
  return walk;
}

bool is_on_floor(const Level& level, Vec3 feet) { return level.floor(feet, kFloorReachM, kFloorReachM).has_value(); }

}  // namespace lastseen
