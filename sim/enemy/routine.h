#pragma once

#include "enemy/navigator.h"

namespace lastseen {

struct PatrolPoint {
  Vec3 at;
  double wait_s = 0;
  /// Where it looks while it waits; unset, the way it came.
  std::optional<double> yaw_deg;
};

/// Where an enemy belongs. All places are on the floor, but a camera's.
struct Post {
  Vec3 at;
  double yaw_deg = 0;
  std::vector<PatrolPoint> patrol;
  /// It senses and reports from `at`, and does nothing else (E6).
  bool camera = false;
};

/// What an enemy does with no target: goes to its assigned region (X6), or else keeps its post or walks its patrol,
/// round and round (P8).
class Routine {
 public:
  Routine(const Context& context, const Post& post, Body& body, Navigator& navigator)
      : context_(context), post_(post), body_(body), navigator_(navigator) {}

  void steer();
  /// Something else takes the body, so the way back must be found anew.
  void interrupt();
  void restart() {
    assignment_.reset();
    interrupt();
    next_point_ = 0;
  }
  /// A door has changed the routes.
  void check_route() {
    if (step_ == Step::Walk || step_ == Step::Stuck) interrupt();
  }
  void assign(const Box& region, Tick until) {
    assignment_ = {region, until};
    interrupt();
  }
  /// The next tick on which `steer` may do something, unless a walk ends.
  Tick next_change() const;
  bool assigned() const { return assignment_.has_value(); }

 private:
  enum class Step { SetOff, Walk, Wait, Stuck };
  struct Assignment {
    Box region;
    Tick until = 0;
  };

  void set_off();
  void arrive();

  const Context& context_;
  const Post& post_;
  Body& body_;
  Navigator& navigator_;
  Step step_ = Step::SetOff;
  size_t next_point_ = 0;
  Tick wait_end_ = 0;
  std::optional<Assignment> assignment_;
  bool holds_claim_ = false;
};

}  // namespace lastseen
