#pragma once

#include "study/suite/run_plan.h"

namespace lastseen {

struct TracedPose {
  Tick tick = 0;
  Vec3 at;
  double yaw_deg = 0;
  double pitch_deg = 0;
};

/// A run with its whole trace, and the means to ask what was where. It uses the simulator's thread.
class TracedRun {
 public:
  TracedRun(Simulator& simulator, RunSpec run_spec, std::uint64_t run_seed);
  TracedRun(const TracedRun&) = delete;
  TracedRun& operator=(const TracedRun&) = delete;

  const RunSpec spec;
  const std::uint64_t seed;
  const RunResult result;
  /// One for each player.
  const std::vector<Standing> standings = result.standings(result.player_outcomes.size());

  const Scenario& scenario() const { return spec.file->scenario; }
  const std::string& enemy_id(int enemy) const { return scenario().id_of(enemy_actor(enemy)); }
  const std::string& player_id(int player) const { return scenario().id_of(player_actor(player)); }
  const Preset& preset(int enemy) const { return spec.presets[static_cast<size_t>(enemy)]; }
  /// The enemy's, with the level as it was on that tick until the next call.
  World& world(int enemy, Tick tick) const;
  double seconds(Tick tick) const { return result.clock.seconds(tick); }
  Tick last_tick() const { return result.last_tick; }

  bool present(Actor actor, Tick tick) const { return result.history.present(actor, tick); }
  /// Between two traced poses, on the line from one to the other.
  TracedPose enemy_pose(int enemy, Tick tick) const;
  const Post& post(int enemy) const { return scenario().enemies[static_cast<size_t>(enemy)].post; }
  SightShape sight_shape(int enemy) const {
    return SightShape(preset(enemy).perception, post(enemy).pitch_deg.value_or(0));
  }
  /// What the modifiers of that tick leave of the enemy's sight range, from 0 to 1.
  double sight_factor(int enemy, Tick tick) const;
  /// Whether, as the tick begins, the enemy has detected a player whom it still remembers (E3).
  bool alerted(int enemy, Tick tick) const;
  /// For how many of the ticks from `from` up to `to` the enemy was stunned or rooted.
  Tick ticks_held(int enemy, Tick from, Tick to) const;
  Waypoint player_at(int player, Tick tick) const { return result.history.player_at(player, tick); }
  /// Null if the enemy never saw the player, nor searched for them.
  const Encounter* encounter(int enemy, int player) const;

 private:
  struct SightModifier {
    Tick from = 0;
    Tick until = kNever;
    double factor = 1;
    std::optional<std::string_view> id;
  };

  /// From an enemy's detection of a player until it forgets them.
  struct Alert {
    int player = 0;
    Tick from = 0;
    Tick until = kNever;
  };

  void note_alerts(const TraceEvent& event);

  std::vector<std::shared_ptr<World>> worlds_;
  // These are by enemy.
  std::vector<std::vector<Alert>> alerts_{spec.presets.size()};
  std::vector<std::vector<SightModifier>> sight_modifiers_{spec.presets.size()};
  /// Each effect's first tick and its end, in order of the first.
  std::vector<std::vector<std::pair<Tick, Tick>>> holds_{spec.presets.size()};
  std::vector<std::vector<TracedPose>> enemy_poses_{spec.presets.size()};
};

}  // namespace lastseen
