#pragma once

#include <array>
#include <string_view>

#include "core/evidence.h"
#include "core/preset.h"

namespace lastseen {

enum class Stance { Stand, Crouch, Prone };
inline constexpr std::array<std::string_view, 3> kStanceNames{"stand", "crouch", "prone"};

inline double height_of(Stance stance) {
  constexpr std::array<double, 3> kHeightsM{1.8, 1.1, 0.4};
  return kHeightsM[static_cast<size_t>(stance)];
}

inline double seen_height_m(Stance stance, const PerceptionSettings& settings) {
  return stance == Stance::Crouch ? settings.crouch_height_m : height_of(stance);
}

inline double visibility_of(Stance stance, const PerceptionSettings& settings) {
  return stance == Stance::Stand    ? 1
         : stance == Stance::Crouch ? settings.crouch_visibility
                                    : settings.prone_visibility;
}

/// What its stance and its pace make of the speed of a meter, besides its visibility (A1).
inline double noticeability_of(Stance stance, double speed_mps, const PerceptionSettings& settings) {
  constexpr double kRunMps = 5;
  return (stance == Stance::Crouch ? settings.crouch_noticeability : 1) *
         (1 + (settings.running_noticeability - 1) * std::min(speed_mps / kRunMps, 1.0));
}

/// Where a player really is. Only the senses read it.
struct PlayerState {
  Lifetime who;
  bool present = true;
  Vec3 feet;
  Stance stance = Stance::Stand;
  int team = 0;
  double noticeability = 1;
  /// By the areas that it stands in.
  double visibility = 1;
  /// Of one with goals, whom a guard detects if their bodies meet. 0 for any other.
  double radius_m = 0;
  /// One tick ago, unless it has jumped or spawned since. Kept only in a run with touch, catching or goals.
  Vec3 feet_before;
  /// Seen from above.
  double speed_mps = 0;
};

}  // namespace lastseen
