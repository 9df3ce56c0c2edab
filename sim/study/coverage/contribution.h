#pragma once

#include "study/coverage/patrol_survey.h"

namespace lastseen {

/// What one enemy notices that no other does as surely at the same moment, by any sense, in any stance and at any pace.
struct Contribution {
  /// The ground on which that ever happens.
  double area_m2 = 0;
  /// Of all that it notices, over places and time.
  double share = 0;
};

/// Over the `ground` of surveys that differ only in their seed.
Contribution contribution_of(size_t enemy, std::span<const PatrolSurvey* const> surveys, std::span<const int> ground,
                             Workers& workers);

}  // namespace lastseen
