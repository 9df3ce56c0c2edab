#pragma once

#include "core/journal.h"
#include "core/level_queries.h"
#include "core/preset.h"
#include "core/sight_shape.h"
#include "search/budgets.h"
#include "search/claims.h"

namespace lastseen {

/// What all enemies of a run share.
struct Squad {
  Clock clock;
  Budgets budgets;
  Journal journal;
  Claims claims;
  Tick now = 0;
};

/// What every part of one enemy's mind works with.
struct Context {
  int enemy;
  const Preset& preset;
  LevelQueries& level;
  Squad& squad;
  SightShape sight{preset.perception};

  Tick now() const { return squad.now; }
  Tick ticks(double seconds) const { return squad.clock.ticks(seconds); }
  Vec3 eye_at(Vec3 feet) const { return raised(feet, preset.body.eye_height_m); }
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
  /// Since the run began.
  virtual double walked_m() const = 0;
  virtual bool walking() const = 0;

  virtual void follow(const Route& route) = 0;
  /// Stands, and turns to `yaw_deg`.
  virtual void face(double yaw_deg) = 0;
  void halt() { face(yaw_deg()); }
};

}  // namespace lastseen
