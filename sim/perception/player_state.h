#pragma once

#include <array>
#include <string_view>

#include "core/evidence.h"

namespace lastseen {

enum class Stance { Stand, Crouch, Prone };
inline constexpr std::array<std::string_view, 3> kStanceNames{"stand", "crouch", "prone"};

inline double height_of(Stance stance) {
  constexpr std::array<double, 3> kHeightsM{1.8, 1.1, 0.4};
  return kHeightsM[static_cast<size_t>(stance)];
}

/// Where a player really is. Only the senses read it.
struct PlayerState {
  Lifetime who;
  bool present = true;
  Vec3 feet;
  Stance stance = Stance::Stand;
  int team = 0;
  double noticeability = 1;
};

}  // namespace lastseen
