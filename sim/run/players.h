#pragma once

#include "enemy/gunner.h"
#include "perception/sources.h"
#include "player/footsteps.h"
#include "run/history.h"
#include "run/scenario.h"
#include "squad/pose_tracer.h"
#include "squad/presence.h"
#include "world/world.h"

namespace lastseen {

/// The truth about the players of one run: where they are, and what noise they make.
class Players {
 public:
  /// It reads their ways from `history`. `cell_m` is for the grid over them.
  Players(const Scenario& scenario, Squad& squad, const History& history, double cell_m);

  /// Brought up to date only on ticks on which something reads it.
  const Sources& sources();
  const Presence& presence(int player) const { return seats_[static_cast<size_t>(player)].presence; }
  void set_presence(int player, const Presence& presence);

  /// It may have changed its stance on this very tick, and its next footstep.
  void note_new_plan(int player);
  /// From now on `sources` also has where each one was a tick ago.
  void keep_steps() { keeps_steps_ = true; }
  void add_noise(const Noise& noise) { sources_.noises.push_back(noise); }
  /// From now on they make footsteps.
  void keep_footsteps();
  /// No later than the next one.
  Tick next_footstep_tick() const { return next_footstep_tick_; }
  /// Those that are due.
  void make_footsteps();
  /// Every listener has consumed the first `count` noises of the run.
  void drop_noises(size_t count);
  /// Whether the shot meets its target where that really is (F3).
  bool hit_by(const Shot& shot, World& world);
  void trace_poses(bool last_tick);
  void trace_pose(int player, bool last_tick);

 private:
  struct Seat {
    size_t cursor = 0;
    /// For the tick before.
    size_t earlier_cursor = 0;
    Presence presence;
    double yaw_deg = 0;
    PoseTracer tracer;
  };

  struct Feet {
    /// Of its last footstep, or of its entry into the level.
    double since_s = 0;
    size_t cursor = 0;
    Footstep next;
    Tick due = kNever;
  };

  void plan_footstep(size_t player);
  Vec3 feet_a_tick_ago(size_t player);
  void note_step(size_t player);

  const Scenario& scenario_;
  Squad& squad_;
  const History& history_;
  double cell_m_;
  bool keeps_steps_ = false;
  std::vector<Seat> seats_;
  /// One for each player, if anybody hears footsteps.
  std::vector<Feet> feet_;
  Tick next_footstep_tick_ = kNever;
  Sources sources_;
  std::optional<Tick> placed_;
  std::vector<PointGrid::Entry> entries_;
};

}  // namespace lastseen
