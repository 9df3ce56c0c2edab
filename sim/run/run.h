#pragma once

#include <deque>

#include "enemy/enemy.h"
#include "perception/senses.h"
#include "run/players.h"
#include "run/simulator.h"

namespace lastseen {

/// One run. It alone holds both the truth and the minds. The tick loop (T2) is in run.cpp, the scripted events in
/// run_events.cpp, and the passing of evidence in run_senses.cpp.
class Run {
 public:
  /// `presets` and `worlds` have one for each enemy.
  Run(const Scenario& scenario, std::span<const Preset> presets, std::span<const std::shared_ptr<World>> worlds,
      const RunOptions& options);

  RunResult play();

 private:
  struct EnemySeat {
    EnemySeat(int its_index, const Preset& its_preset, const Scenario& scenario, World& its_world, Squad& squad)
        : index(its_index),
          preset(its_preset),
          setup(scenario.enemies[static_cast<size_t>(index)]),
          world(its_world),
          mind(index, preset, setup.post, world, squad),
          senses(preset, world, TeamFilter(scenario.teams[static_cast<size_t>(setup.team)].notices)) {}

    int index;
    const Preset& preset;
    const EnemySetup& setup;
    World& world;
    Enemy mind;
    Senses senses;
    Presence presence;
    PoseTracer tracer;
  };

  struct Activity {
    Tick idle_until = 0;
    bool moving = false;
  };

  void apply(const ShotEvent& shot);
  void apply(const NoiseEvent& noise);
  void apply(const DamageEvent& damage);
  void apply(const ReportEvent& report);
  void apply(const PresenceEvent& change);
  void apply(const EffectEvent& effect);
  void apply(const DoorEvent& door);
  void apply(const AssignEvent& assignment);
  void apply(const ForgetEvent& forgetting);
  Tick end_of(std::optional<double> for_s) const { return for_s ? squad_.now + squad_.clock.ticks(*for_s) : kNever; }

  void make_footsteps();
  void sense();
  void share_sightings();

  void decide();
  /// Returns the first tick on which an enemy moves or is not idle.
  Tick move();
  void move_and_trace(bool last_tick);
  RunResult collect();
  void for_each_active(const auto& work) {
    for (size_t index = 0; index < activities_.size(); ++index) {
      if (activities_[index].idle_until <= squad_.now) work(enemies_[index]);
    }
  }
  EnemySeat& enemy_at(int index) { return enemies_[static_cast<size_t>(index)]; }

  const Scenario& scenario_;
  std::span<const Preset> presets_;
  std::span<const std::shared_ptr<World>> worlds_;
  Squad squad_;
  std::deque<EnemySeat> enemies_;
  /// By enemy, apart from the seats so that a tick reads nothing of an idle one. In a trace none is ever idle.
  std::vector<Activity> activities_;
  Players players_;
  Tick next_footsteps_ = kNever;
  /// The enemies whose sample is due on this tick.
  std::vector<EnemySeat*> due_;
  PointGrid enemy_grid_;
  std::vector<PointGrid::Entry> enemy_entries_;
  std::vector<int> allies_;
};

}  // namespace lastseen
