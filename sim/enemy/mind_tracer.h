#pragma once

#include "enemy/target_choice.h"

namespace lastseen {

/// Traces what a behaviour tree would read (E8), and the highest awareness (A2). It affects nothing.
class MindTracer {
 public:
  explicit MindTracer(const Context& context) : context_(context) {}

  /// Call on every tick of a traced run.
  void trace(const Memory& memory, const Choice& choice, Vec3 feet, bool sampled);
  /// The target outlasts its evidence, but not this.
  void drop_target() { target_ = {}; }
  void drop_target(int player) {
    if (target_.target.index == player) drop_target();
  }

 private:
  void trace_blackboard(const Memory& memory, Vec3 feet);
  std::vector<Percept> percepts_in(const Memory& memory, Vec3 feet) const;
  void trace_awareness(const Memory& memory);

  const Context& context_;
  Choice target_;
  bool blackboard_written_ = false;
  double noted_awareness_ = 0;
  AwarenessLevel noted_level_ = AwarenessLevel::Unaware;
  Tick noted_tick_ = 0;
};

}  // namespace lastseen
