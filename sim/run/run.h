#pragma once

#include <deque>

#include "enemy/enemy.h"
#include "perception/hearing.h"
#include "perception/sight.h"
#include "run/pose_tracer.h"
#include "run/simulator.h"

namespace lastseen {

/// The tick loop of one run (T2). It alone holds both the truth and the minds.
class Run {
 public:
  /// `presets` and `worlds` have one for each enemy.
  Run(const Scenario& scenario, std::span<const Preset> presets, std::span<const std::shared_ptr<World>> worlds,
      const RunOptions& options);

  RunResult play();

 private:
  struct Presence {
    bool present = true;
    int lifetime = 0;
    Tick since = 0;
  };
  struct EnemySeat {
    EnemySeat(int index, const Preset& preset, const Post& post, World& world, Squad& squad)
        : mind(index, preset, post, world, squad), sight(preset.perception, world), hearing(preset.perception) {}

    Enemy mind;
    Sight sight;
    Hearing hearing;
    Presence presence;
    PoseTracer tracer;
  };
  struct PlayerSeat {
    size_t cursor = 0;
    Presence presence;
    double yaw_deg = 0;
    PoseTracer tracer;
  };

  void apply(const ShotEvent& shot);
  void apply(const ReportEvent& report);
  void apply(const PresenceEvent& change);
  Presence& presence_of(Actor actor);
  void place_players();
  void sense(EnemySeat& enemy);
  void move_and_trace(bool last_tick);
  RunResult collect();

  const Scenario& scenario_;
  std::span<const std::shared_ptr<World>> worlds_;
  Squad squad_;
  std::deque<EnemySeat> enemies_;
  std::vector<PlayerSeat> players_;
  /// Brought up to date only on ticks on which something reads it.
  std::vector<PlayerState> truth_;
  std::optional<Tick> truth_tick_;
  std::vector<Noise> noises_;
  Sample sample_;
};

}  // namespace lastseen
