#pragma once

#include "enemy/gunner.h"
#include "perception/sources.h"
#include "player/controller.h"
#include "player/footsteps.h"
#include "run/history.h"
#include "run/scenario.h"
#include "squad/pose_tracer.h"
#include "squad/presence.h"

namespace lastseen {

/// The truth about the players of one run: where they are, and what noise they make.
class Players {
 public:
  /// It puts their ways, comings and goings into `history`.
  Players(const Scenario& scenario, std::span<const Preset> presets, Squad& squad, const Lighting& lighting,
          History& history);

  /// In the order of the scenario's.
  void add(std::unique_ptr<Controller> controller);
  /// Brought up to date only on ticks on which something reads it.
  const Sources& sources();
  const Presence& presence(int player) const { return all_[static_cast<size_t>(player)].presence; }
  void set_present(int index, bool present);
  /// Lets its controller plan, if that is due.
  void steer(int index, size_t goals_reached, PlayerSenses& senses);
  /// Whether it is present, and still does anything.
  bool is_active(int index) const;
  /// Puts the rest of its path off.
  void hold_up(int index, double seconds);
  int barred_plans(int index) const { return all_[static_cast<size_t>(index)].controller->barred_plans(); }
  int& throws_made(int index) { return all_[static_cast<size_t>(index)].throws_made; }
  void wake_controller(int index) { all_[static_cast<size_t>(index)].next_steer = 0; }
  /// The level has changed, so every plan is due.
  void wake_controllers() {
    placed_.reset();
    for (Player& player : all_) player.next_steer = 0;
  }

  /// From now on `sources` also has where each one was a tick ago.
  void keep_steps() { keeps_steps_ = true; }
  void add_noise(const Noise& noise) { sources_.noises.push_back(noise); }
  size_t noise_count() const { return sources_.noise_count(); }
  /// No later than the next one.
  Tick next_footstep_tick() const { return next_footstep_tick_; }
  /// Those that are due.
  void make_footsteps();
  /// Every listener has consumed the first `count` noises of the run.
  void drop_noises(size_t count);
  /// Whether the shot meets its target where that really is (F3).
  bool hit_by(const Shot& shot, World& world);
  /// Does nothing without a trace.
  void trace_pose(int index, bool last_tick);

 private:
  struct Player {
    int index = 0;
    Presence presence;
    std::unique_ptr<Controller> controller;
    Tick next_steer = 0;
    // Into its path: for this tick, for the one before, and for its next footstep.
    size_t cursor = 0;
    size_t earlier_cursor = 0;
    size_t footstep_cursor = 0;
    /// Of its last footstep, or of its entry into the level.
    double stepped_s = 0;
    bool has_stepped = false;
    std::optional<Footstep> footstep;
    int throws_made = 0;
    double yaw_deg = 0;
    PoseTracer tracer;
  };

  /// It may have changed its stance on this very tick, and its next footstep.
  void note_new_plan(Player& player);
  void plan_footstep(Player& player);
  void note_step(Player& player, PlayerState& state);

  const Scenario& scenario_;
  Squad& squad_;
  const Lighting& lighting_;
  History& history_;
  /// Of the grid over them.
  double cell_m_ = 0;
  bool footsteps_are_heard_ = false;
  bool keeps_steps_ = false;
  std::vector<Player> all_;
  Tick next_footstep_tick_ = kNever;
  Sources sources_;
  std::optional<Tick> placed_;
  std::vector<PointGrid::Entry> entries_;
};

}  // namespace lastseen
