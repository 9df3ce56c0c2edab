#pragma once

#include "io/recording/tracks.h"
#include "run/scenario.h"

namespace lastseen {

struct ReplayOptions {
  double from_s = 0;
  double until_s = kInfinity;
  bool snap_to_floor = false;
  /// By default 1 s, or five usual steps if that is more.
  std::optional<double> max_gap_s;
  double max_speed_mps = 30;
};

/// A track as a run needs it. Its time starts at `from_s`.
struct Replay {
  PlayerPath path;
  /// By time.
  std::vector<ScriptedEvent> events;
  /// Of the living player, as replayed.
  std::vector<Vec3> positions;
  /// Of each step that is neither a gap nor a jump.
  std::vector<double> speeds_mps;
  size_t moves = 0;
  size_t jumps = 0;
  size_t despawns = 0;
  size_t shots = 0;
  /// Samples that were too far from their floor to be a head or a capsule.
  size_t far_snaps = 0;
  /// The lowest and the highest floor at the first sample that has several, and no height to choose by.
  std::optional<std::pair<Vec3, Vec3>> rival_floors;
};

/// The events name `actor`. `level` may be null.
Replay replay_track(const RecordedTrack& track, const Recording& recording, const ReplayOptions& options,
                    const Level* level, Actor actor);

/// The replay of an enemy's track, with its yaws.
RecordedWalk walk_of(const Replay& replay, const RecordedTrack& track, const ReplayOptions& options);

/// Whether feet here are within half a metre of a floor.
bool is_on_floor(const Level& level, Vec3 feet);

}  // namespace lastseen
