#pragma once

#include "enemy/navigator.h"
#include "enemy/post.h"

namespace lastseen {

/// What an enemy does with no target: goes to its assigned region (X6), or else keeps its post or walks its patrol
/// (P8).
class Routine {
 public:
  Routine(const Context& context, const Post& post, Body& body, Navigator& navigator)
      : context_(context), post_(post), body_(body), navigator_(navigator) {}

  /// Before the first tick: plays the post's `phase_s` of it, unrecorded.
  void skip_to_phase();
  void steer();
  /// Something else takes the body, so the way back must be found anew.
  void interrupt();
  void restart() {
    assignment_.reset();
    interrupt();
    restart_pan();
    next_point_.reset();
    backward_ = false;
    cut_off_ = false;
  }
  /// A door has changed the routes.
  void check_route() {
    if (step_ == Step::Walk || step_ == Step::Stuck) interrupt();
  }
  void assign(const Box& region, Tick until) {
    context_.note(event::Assigned{region.min, region.max});
    assignment_ = {region, until};
    interrupt();
  }
  /// Turns to and fro, if the post has a pan (G4). For one who only senses, this is all of its routine.
  void pan();
  bool is_interrupted() const { return step_ == Step::SetOff; }
  bool is_walking() const { return step_ == Step::Walk; }
  bool is_cut_off() const { return cut_off_; }
  bool assigned() const { return assignment_.has_value(); }

 private:
  enum class Step { SetOff, Walk, Wait, Stuck };
  struct Assignment {
    Box region;
    Tick until = 0;
  };

  /// Ends the post's `start_wait_s` if that is due. Returns whether it is over.
  bool start();
  bool patrols() const { return started_ && !post_.patrol.empty(); }
  void set_off();
  void arrive();
  void restart_pan() {
    sweeps_ = 0;
    pan_wait_end_ = -kNever;
  }
  double distance_to(const PatrolPoint& point) {
    return navigator_.distance_to(context_.level.ground_at(point.at), kPatrolling);
  }
  size_t first_point();
  size_t point_after(size_t point);

  const Context& context_;
  const Post& post_;
  Body& body_;
  Navigator& navigator_;
  Step step_ = Step::SetOff;
  bool started_ = false;
  /// Unset until it first sets off.
  std::optional<size_t> next_point_;
  bool backward_ = false;
  std::uint64_t points_drawn_ = 0;
  Tick wait_end_ = 0;
  int sweeps_ = 0;
  /// Unset during a sweep.
  std::optional<Tick> pan_wait_end_ = -kNever;
  std::optional<Assignment> assignment_;
  bool holds_claim_ = false;
  bool cut_off_ = false;
};

}  // namespace lastseen
