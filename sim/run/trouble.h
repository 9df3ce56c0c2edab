#pragma once

#include "run/result.h"
#include "run/scenario.h"

namespace lastseen {

/// Where a player was first detected, or was caught.
struct Trouble {
  int player = 0;
  bool caught = false;
  Tick tick = 0;
  Vec3 at;
  /// The enemy's id.
  std::string by;
};

/// The detections by player, and then the catches.
std::vector<Trouble> troubles_of(const Scenario& scenario, const RunResult& result);

}  // namespace lastseen
