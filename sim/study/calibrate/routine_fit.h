#pragma once

#include "study/calibrate/drift.h"

namespace lastseen {

/// A way for one enemy to move, and how near to the game's that is.
struct RoutineFit {
  Post post;
  BodySettings body;
  Drift drift{kInfinity, kInfinity, kInfinity};
  bool is_as_typed = false;

  /// Half a metre, or for a fast guard what it walks in half the time that a margin of 1 allows.
  double allowed_m() const { return post.patrol.empty() ? 0.5 : std::max(0.5, 0.15 * body.speed_at(Pace::Patrol)); }
  bool is_near_enough() const { return drift.most_m <= allowed_m() && drift.mean_deg <= 8; }
  void keep_better(RoutineFit other, double least_gain = 0) {
    if (other.drift.score() < drift.score() - least_gain) *this = std::move(other);
  }
};

/// Plays routines against one enemy of the game.
class RoutineTrial {
 public:
  /// `round_s` is the game's.
  RoutineTrial(const Scenario& scenario, size_t enemy, const Preset& preset, const RecordedWalk& game_walk,
               double game_round_s, Simulator& simulator);

  const RecordedWalk& game;
  const double round_s;
  /// How much of the log counts.
  const double until_s;
  /// For how long the game's enemy first keeps still.
  const double first_wait_s;

  const Clock& clock() const { return scenario_.clock; }
  std::shared_ptr<World> world(const BodySettings& body) { return simulator_.world(scenario_.level, body); }
  /// With its drift over the first `for_s`.
  RoutineFit judged(RoutineFit fit, double for_s);
  /// Through the lead-in and one round.
  RoutineFit judged_briefly(RoutineFit fit) { return judged(std::move(fit), first_wait_s + round_s + 5); }
  /// Moved by a few ticks to where it is nearest over all the log.
  RoutineFit aligned(const RoutineFit& fit);
  /// With a `start_wait_s`, or if `late_s` is negative a `phase_s`.
  RoutineFit put_off(RoutineFit fit, double late_s) const;
  /// The shortest number that lasts so many ticks.
  double seconds_of(Tick ticks) const;
  /// A point at which it is already takes a tick too.
  Tick ticks_to_walk(double metres, double speed_mps) const {
    return std::max<Tick>(1, static_cast<Tick>(std::ceil(metres / speed_mps * clock().tick_hz - 1e-6)));
  }
  /// The game's, at even steps and with both ends. Their yaw does not wrap.
  std::vector<RecordedWalk::Pose> poses_from(double start_s, double for_s) const;
  /// From the middle of the log.
  std::vector<RecordedWalk::Pose> one_round() const {
    return poses_from(std::max(0.0, (until_s - round_s) / 2), round_s);
  }

 private:
  Scenario scenario_;
  std::array<Preset, 1> presets_;
  Simulator& simulator_;
};

/// Each takes `standing`, which keeps still where the game's enemy starts.
RoutineFit fit_pan(RoutineTrial& trial, const RoutineFit& standing);
RoutineFit fit_patrol(RoutineTrial& trial, const RoutineFit& standing);

/// The enemy's own routine if that is near already, and otherwise the nearest post, pan or patrol. Unset if the game's
/// enemy keeps to no round.
std::optional<RoutineFit> fit_routine(const Scenario& scenario, size_t enemy, const Preset& preset,
                                      const RecordedWalk& game, std::optional<double> round_s, Simulator& simulator);

/// How much of a log a routine is fitted to and judged by.
double judged_span_s(const RecordedWalk& game, std::optional<double> round_s);

}  // namespace lastseen
