#pragma once

#include <optional>

#include "search/squad.h"

namespace lastseen {

/// Notes an actor's pose at its start, at least every 0.1 s while it changes, and when it starts and stops changing.
class PoseTracer {
 public:
  struct Pose {
    Vec3 at;
    double yaw_deg = 0;
    /// Empty for an enemy.
    std::string_view stance;
    double pitch_deg = 0;

    bool operator==(const Pose&) const = default;
  };

  /// `next` is the pose one tick on.
  void trace(Squad& squad, Actor actor, const Pose& pose, const Pose& next, bool last_tick) {
    const bool moving = next != pose;
    const bool due = pose != noted_ && (last_tick || squad.now - noted_tick_ >= squad.clock.tick_hz / 10);
    if (!noted_ || due || moving != was_moving_ || pose.stance != noted_->stance) {
      if (pose.stance.empty()) {
        squad.journal.note(squad.now, actor, event::EnemyPose{pose.at, {pose.yaw_deg}, pose.pitch_deg});
      } else {
        squad.journal.note(squad.now, actor, event::PlayerPose{pose.at, {pose.yaw_deg}, pose.stance});
      }
      noted_ = pose;
      noted_tick_ = squad.now;
    }
    was_moving_ = moving;
  }

 private:
  std::optional<Pose> noted_;
  Tick noted_tick_ = 0;
  bool was_moving_ = false;
};

}  // namespace lastseen
