#pragma once

#include "enemy/navigator.h"

namespace lastseen {

struct PatrolPoint {
  Vec3 at;
  double wait_s = 0;
  /// Where it looks while it waits; unset, the way it came.
  std::optional<double> yaw_deg;
};

/// Where an enemy belongs. All places are on the floor.
struct Post {
  Vec3 at;
  double yaw_deg = 0;
  std::vector<PatrolPoint> patrol;
};

/// What an enemy does with no target: keeps its post or walks its patrol, round and round (P8).
class Routine {
 public:
  Routine(const Context& context, const Post& post, Body& body, Navigator& navigator)
      : context_(context), post_(post), body_(body), navigator_(navigator) {}

  void steer();
  /// Something else has had the body, so the way back must be found anew.
  void interrupt() { step_ = Step::SetOff; }
  void restart() {
    interrupt();
    next_point_ = 0;
  }

 private:
  enum class Step { SetOff, Walk, Wait };

  void set_off();
  void arrive();

  const Context& context_;
  const Post& post_;
  Body& body_;
  Navigator& navigator_;
  Step step_ = Step::SetOff;
  size_t next_point_ = 0;
  Tick wait_end_ = 0;
};

}  // namespace lastseen
