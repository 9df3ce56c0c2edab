#pragma once

#include "player/sneak/route_check.h"
#include "study/coverage/patrol_survey.h"

namespace lastseen {

/// Where the user's game detected the player on a route, or could not move it along it.
struct GameSetback {
  double t = 0;
  Vec3 at;
  bool strayed = false;
  /// Who detected it, and how far that enemy then was from ours.
  std::optional<size_t> enemy;
  double drift_m = 0;
  double drift_deg = 0;
};

/// What one throw of a route does to one enemy.
struct DistractedEnemy {
  size_t enemy = 0;
  /// Whether it leaves its place, or only turns.
  bool walks = false;
  /// Until it is back at its post, or takes up its patrol again. Unset if that is not within the horizon.
  std::optional<double> away_s;
};

/// A route, and how it went in a real run.
struct TriedRoute {
  std::string name;
  /// To four decimals, as its file has it. Its first leg is a wait.
  PlayerPath path;
  Fate fate = Fate::Stranded;
  std::optional<double> arrival_s;
  /// For how long any enemy had the player in sight, and which ones.
  double in_sight_s = 0;
  std::vector<size_t> seen_by;
  /// The earliest and the latest that it can set off, all else shifting along, and keep its margin.
  double earliest_s = 0;
  double latest_s = 0;
  /// Where it comes nearest to losing its margin, and at which shift. Unset if no enemy bounds its window.
  std::optional<Violation> tightest;
  /// Of the seeds, the share on which it is ghosted.
  double holds_share = 0;
  /// Unset unless the user's game has played it.
  std::optional<bool> held_in_game;
  std::optional<GameSetback> setback;
  /// For each of the path's throws.
  std::vector<std::vector<DistractedEnemy>> distracted{};

  double leave_s() const { return path.waypoints[std::min<size_t>(1, path.waypoints.size() - 1)].t; }
  double window_s() const { return latest_s - earliest_s; }
  double length_m() const;
};

/// The same moves, with the first wait so much longer.
PlayerPath delayed(PlayerPath path, double seconds);

/// Plays routes for real. One thread at a time may use it.
class RouteTrial {
 public:
  /// The `excused` enemies take no notice of the player.
  RouteTrial(const PatrolSurvey& survey, Simulator& simulator, std::span<const size_t> excused = {});

  /// Without its window.
  TriedRoute play(const PlayerPath& path) { return play(path, survey_.seed); }
  TriedRoute play(const PlayerPath& path, std::uint64_t seed);
  /// Whether it is ghosted in each of `count` runs, from number `first` on. In each the enemies differ in another way
  /// within the margin, and samples and footsteps fall at other moments. The first few are the margin's extremes.
  bool holds(const PlayerPath& path, Margin margin, size_t first, size_t count);
  /// Who first detected the player, in the last of those runs that failed. Unset if nobody did.
  const std::optional<Violation>& last_detection() const { return last_detection_; }
  /// The way of a player of this style who first waits until `leave_s`, if that is ghosted.
  std::optional<PlayerPath> ghosted_way(Style style, double leave_s);
  /// As a `PatrolRecorder`.
  Patrols patrols_after(const PlayerPath& path);
  /// Fills in `distracted`.
  void measure_throws(TriedRoute& route);

 private:
  bool holds_in(const PlayerPath& path, Margin margin, size_t number);

  const PatrolSurvey& survey_;
  Simulator& simulator_;
  /// With the one player alone.
  Scenario scenario_;
  std::optional<Violation> last_detection_;
};

}  // namespace lastseen
