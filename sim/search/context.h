#pragma once

#include "core/evidence.h"
#include "core/level_queries.h"
#include "core/preset.h"
#include "core/sight_shape.h"
#include "search/squad.h"

namespace lastseen {

/// What interruptions and modifiers are doing to one enemy (X1, E4).
struct Condition {
  /// Also while stunned.
  bool rooted = false;
  bool stunned = false;
  double speed_factor = 1;
  SenseFactors senses;
  /// Whether it has detected a target that it still remembers.
  bool alerted = false;
};

/// What every part of one enemy's mind works with.
struct Context {
  int enemy;
  const Preset& preset;
  LevelQueries& level;
  Squad& squad;
  SightShape sight{preset.perception};
  /// Only the enemies of one team report to each other.
  int team = 0;
  Condition condition;
  /// The earliest of the enemy's timers. Each decision sets them anew, and the ticks until then are passed over.
  mutable Tick next_wake = 0;

  Tick now() const { return squad.now; }
  /// Whether `tick` has come. If not, the enemy is woken for it, so a timer that is read this way is never slept
  /// through.
  bool is_due(Tick tick) const {
    wake_at(tick);
    return tick <= now();
  }
  /// Does nothing unless `tick` lies ahead.
  void wake_at(Tick tick) const {
    if (tick > now()) next_wake = std::min(next_wake, tick);
  }
  /// For what has work to do on every tick.
  void stay_awake() const { wake_at(now() + 1); }
  Tick ticks(double seconds) const { return squad.clock.ticks(seconds); }
  bool sees_from_muzzle() const { return preset.perception.sensor_at_muzzle && condition.alerted; }
  Blocks what_blocks_sight() const { return condition.alerted ? Blocks::AlertedSight : Blocks::Sight; }
  /// With its own eyes, as calm or as alerted as it is now (E3).
  bool line_of_sight(Vec3 from, Vec3 to) const { return level.clear(from, to, what_blocks_sight()); }
  /// The same for a look that it really took.
  bool in_view(Vec3 from, Vec3 to, Tick taken) const { return level.in_view(from, to, what_blocks_sight(), taken); }
  std::optional<Hit> first_hit(Vec3 from, Vec3 to) const { return level.first_hit(from, to, what_blocks_sight()); }
  Traveller traveller(Pace pace) const { return {false, preset.body.speed_at(pace)}; }
  /// For plans, in which the yaw is not known yet.
  Vec3 eye_at(Vec3 feet) const {
    return raised(feet, sees_from_muzzle() ? preset.weapon.muzzle_height_m : preset.body.eye_height_m);
  }
  Vec3 muzzle_at(Vec3 feet, double yaw_deg) const {
    return raised(feet, preset.weapon.muzzle_height_m) + direction_of(yaw_deg - 90) * preset.weapon.muzzle_right_m;
  }
  Vec3 probe_at(Vec3 ground) const { return raised(ground, preset.search.probe_height_m); }
  /// Its middle is the probe.
  Figure figure_at(Vec3 ground) const { return {probe_at(ground), preset.search.probe_height_m}; }

  void decision(const auto& event) const { squad.journal.decision(squad.now, enemy_actor(enemy), event); }
  void note(const auto& event) const { squad.journal.note(squad.now, enemy_actor(enemy), event); }
};

}  // namespace lastseen
