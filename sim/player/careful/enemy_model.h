#pragma once

#include "player/controller.h"

namespace lastseen {

/// All that a careful player knows of one enemy, and what it expects of it.
class EnemyModel {
 public:
  struct Pose {
    double t = 0;
    Vec3 feet;
    double yaw_deg = 0;
    /// Since the pose before, if there was no break.
    Vec3 velocity;
    double turn_dps = 0;
    /// How long it could go on like that before it met a wall.
    double free_s = 0;
  };

  /// It will be looked for every `interval_s`.
  EnemyModel(const EnemyObservation& first, double interval_s) : last_(first), interval_s_(interval_s) {}

  void see(const EnemyObservation& seen, double t, World& world);
  /// The player has looked where it expected this enemy to be, in vain.
  void miss() { lost_ = true; }

  const EnemyObservation& last() const { return last_; }
  double last_seen_s() const { return poses_.back().t; }
  Vec3 velocity() const { return poses_.back().velocity; }
  /// Whether the player has seen it do the same twice, and so knows its round.
  bool is_predictable() const { return period_s_.has_value(); }
  /// How long ago the player met it; infinite if it has been seen to move or turn.
  double stood_since_met_s(double now) const;
  /// How far past `now` there is anything to expect.
  double foresight_s(double now) const;
  /// Whether it could be anywhere, after it has been out of sight for so long.
  bool may_have_left(double unseen_s) const;
  /// Its senses at some places where the player has seen it, a few metres apart.
  std::vector<Sensor> places_seen() const;
  /// Unset if the player has no idea.
  std::optional<Sensor> expected_at(double t) const;

 private:
  /// Null if the enemy was out of sight then.
  const Pose* pose_at(double t) const;
  /// The same, but guessed from the sightings before and after if need be. Unset outside them all.
  std::optional<Pose> pose_about(double t) const;
  /// It looks for an earlier moment at which the enemy did what it does now.
  void learn_period();
  Sensor sensor_in(const Pose& pose) const;

  EnemyObservation last_;
  double interval_s_;
  std::vector<Pose> poses_;
  double still_since_s_ = 0;
  bool walks_ = false;
  bool lost_ = false;
  /// After which it does the same again.
  std::optional<double> period_s_;
};

}  // namespace lastseen
