#pragma once

#include <array>

#include "perception/player_state.h"

namespace lastseen {

/// How a player who sneaks gets about. It waits crouching.
enum class Gait { Run, Walk, Crouch, Wait };
inline constexpr size_t kGaitCount = 4;

inline Stance stance_of(Gait gait) { return gait == Gait::Run || gait == Gait::Walk ? Stance::Stand : Stance::Crouch; }

/// What the enemies' senses go by, apart from where a player is.
struct Intruder {
  double noticeability = 1;
  double run_mps = 5;
  double crouch_mps = 1.5;
  double radius_m = BodySettings{}.radius_m;

  double speed_mps(Gait gait) const {
    return std::array{run_mps, run_mps / 2, crouch_mps, 0.0}[static_cast<size_t>(gait)];
  }
  /// To be safe, it is taken to be as fast as that stance allows.
  PlayerState state_at(Vec3 feet, Stance stance, double visibility) const {
    return {.feet = feet,
            .stance = stance,
            .noticeability = noticeability,
            .visibility = visibility,
            .speed_mps = stance == Stance::Stand ? run_mps : crouch_mps};
  }
};

}  // namespace lastseen
