#pragma once

#include "core/recorded_walk.h"
#include "core/stride.h"
#include "search/context.h"

namespace lastseen {

/// Walks routes on the real floor and turns at a limited rate (P8).
class Body {
 public:
  /// A camera has no body: its feet are its eye.
  Body(const Context& context, Vec3 feet, double yaw_deg, bool camera = false)
      : context_(context), camera_(camera), lag_(context.ticks(context.preset.perception.sensor_lag_s)) {
    place(feet, yaw_deg);
  }

  Vec3 feet() const { return feet_; }
  /// Where its next walk starts: at its feet, or at the end of the link that it is on.
  Vec3 footing() const { return link_ ? link_->to : feet_; }
  double yaw_deg() const { return yaw_deg_; }
  /// The senses may lag the body's turn (E2).
  double sensor_yaw_deg() const { return sensor_yaw_deg_; }
  Sensor sensor() const;
  /// Since the run began.
  double walked_m() const { return walked_m_; }
  bool walking() const { return link_ || next_corner_ < route_.corners.size(); }

  /// After `most_m` it gets no farther.
  void follow(const Route& route, double speed_mps, double most_m);
  /// Stands, and turns to `yaw_deg`, by default at the preset's rate. Nobody stops halfway along a link.
  void face(double yaw_deg, std::optional<double> speed_dps = {});
  void halt() { face(yaw_deg_); }
  /// Tilts the gaze for `figure` from now on; with none, lets it rest (G2).
  void keep_in_view(const std::optional<Figure>& figure) { in_view_ = figure; }
  /// Stands and turns toward `point`; keeps its yaw for a point straight above or below.
  void face_point(Vec3 point);
  /// Turns toward `point` instead of its way, for the rest of this walk.
  void strafe(Vec3 point);
  /// Stands and turns through `degrees`, even where the other way round is shorter, at a speed of the caller's.
  /// An `eased` sweep takes as long, but follows a sine.
  void sweep(double degrees, double speed_dps, bool eased);
  /// Holds its walk or turn where it is. Any other order ends that too.
  void pause(bool paused) { paused_ = paused; }
  bool paused() const { return paused_; }
  void place(Vec3 feet, double yaw_deg);
  /// From now on it moves only as in `walk`, which must outlive it.
  void replay(const RecordedWalk& walk);
  /// Whether the recording has just moved it.
  bool carried() const { return carried_; }
  bool strafing() const { return strafing_ && walking(); }
  bool at_rest() const { return !walking() && !turning(); }
  /// At rest, and its senses have caught up.
  bool still() const { return paused_ || (at_rest() && past_yaws_.empty() && recorded_ == nullptr); }
  /// One tick's movement.
  void move();

 private:
  struct PastYaw {
    Tick sensed_from = 0;
    double degrees = 0;
  };

  bool turning() const { return yaw_deg_ != wanted_yaw_deg_ || sweep_left_deg_ != 0; }
  double yaw_toward(Vec3 point) const;
  void start_leg();
  /// Whether an about-turn raises the yaw: it goes through the side with more room.
  bool turns_about_upward(double turn_deg) const;
  double most_turn_deg();
  void turn();
  void let_senses_follow();
  void move_as_recorded();
  bool is_held_by_door(double step_m);
  void walk(double metres);
  /// Returns what is left of `metres`.
  double cross_link(double metres);

  const Context& context_;
  bool camera_;
  Tick lag_;
  bool tries_doors_ = context_.level.has_doors_to_try();
  Stride stride_{context_.preset.body};
  Vec3 feet_;
  double yaw_deg_ = 0;
  double sensor_yaw_deg_ = 0;
  /// The last direction that `sensor` worked out, and its yaw.
  mutable Vec3 facing_;
  mutable std::optional<double> facing_yaw_deg_;
  /// The turns that the senses have yet to follow, oldest first.
  std::vector<PastYaw> past_yaws_;
  double wanted_yaw_deg_ = 0;
  double sweep_left_deg_ = 0;
  /// Of this turn. Unset for the preset's.
  std::optional<double> turn_dps_;
  /// The whole of an eased sweep, and otherwise 0.
  double eased_deg_ = 0;
  Tick eased_ticks_ = 0;
  bool paused_ = false;
  std::optional<Figure> in_view_;
  double speed_mps_ = 0;
  double walked_m_ = 0;
  double walk_limit_m_ = kInfinity;
  bool strafing_ = false;
  Route route_;
  size_t next_corner_ = 0;
  double leg_m_ = 0;
  double along_leg_m_ = 0;
  /// The one that it is on, which it finishes whatever becomes of the route.
  std::optional<RouteLink> link_;
  double link_share_ = 0;
  /// That with which it set out on the link.
  double link_speed_mps_ = 0;
  /// Null without a recording, and once that is over.
  const RecordedWalk* recorded_ = nullptr;
  size_t recorded_cursor_ = 0;
  bool carried_ = false;
};

}  // namespace lastseen
