#pragma once

#include "core/evidence.h"
#include "core/journal.h"
#include "core/level_queries.h"
#include "core/preset.h"
#include "core/sight_shape.h"
#include "search/budgets.h"
#include "search/claims.h"
#include "search/tallies.h"

namespace lastseen {

/// What all enemies of a run share.
struct Squad {
  Clock clock;
  Budgets budgets;
  Journal journal;
  std::uint64_t seed = 0;
  /// The fixed point that distance bands are measured from (E7).
  std::optional<Vec3> focus;
  /// Without it, a plan that has a winner may leave `SearchRecord::rejected` short, and so saves many of its queries.
  bool counts_rejections = true;
  Claims claims;
  Tallies tallies;
  Tick now = 0;
};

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
  Condition condition;

  Tick now() const { return squad.now; }
  Tick ticks(double seconds) const { return squad.clock.ticks(seconds); }
  bool sees_from_muzzle() const { return preset.perception.sensor_at_muzzle && condition.alerted; }
  /// For plans, in which the yaw is not known yet.
  Vec3 eye_at(Vec3 feet) const {
    return raised(feet, sees_from_muzzle() ? preset.weapon.muzzle_height_m : preset.body.eye_height_m);
  }
  Vec3 muzzle_at(Vec3 feet, double yaw_deg) const {
    return raised(feet, preset.weapon.muzzle_height_m) + direction_of(yaw_deg - 90) * preset.weapon.muzzle_right_m;
  }
  Vec3 probe_at(Vec3 ground) const { return raised(ground, preset.search.probe_height_m); }

  void decision(std::string_view name, std::initializer_list<EventField> fields) const {
    squad.journal.decision(squad.now, enemy_actor(enemy), name, fields);
  }
  void note(std::string_view name, std::initializer_list<EventField> fields) const {
    squad.journal.note(squad.now, enemy_actor(enemy), name, fields);
  }
};

/// The legs and neck that a search steers.
class Walker {
 public:
  virtual ~Walker() = default;

  virtual Vec3 feet() const = 0;
  virtual double yaw_deg() const = 0;
  /// The senses may lag the body's turn (E2).
  virtual double sensor_yaw_deg() const = 0;
  virtual Sensor sensor() const = 0;
  /// Since the run began.
  virtual double walked_m() const = 0;
  virtual bool walking() const = 0;
  /// Whether it neither walks nor turns, and its senses have caught up.
  virtual bool still() const = 0;

  /// After `most_m` it gets no farther.
  virtual void follow(const Route& route, double most_m) = 0;
  /// Stands, and turns to `yaw_deg`.
  virtual void face(double yaw_deg) = 0;
  void halt() { face(yaw_deg()); }
};

}  // namespace lastseen
