#pragma once

#include <algorithm>
#include <vector>

#include "core/vec3.h"

namespace lastseen {

/// The destinations that enemies are going to or using; one for each enemy at most (X4).
class Claims {
 public:
  void claim(int enemy, Vec3 at) {
    release(enemy);
    claims_.push_back({enemy, at});
  }
  void release(int enemy) {
    std::erase_if(claims_, [&](const Claim& claim) { return claim.enemy == enemy; });
  }
  bool taken_by_another(int enemy, Vec3 at) const {
    return std::any_of(claims_.begin(), claims_.end(), [&](const Claim& claim) {
      return claim.enemy != enemy && distance(claim.at, at) <= kSpacingM + kRounding;
    });
  }

 private:
  static constexpr double kSpacingM = 1;

  struct Claim {
    int enemy = 0;
    Vec3 at;
  };
  std::vector<Claim> claims_;
};

}  // namespace lastseen
