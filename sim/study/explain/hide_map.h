#pragma once

#include "study/suite/run_plan.h"
#include "study/suite/workers.h"

namespace lastseen {

struct HideSpot {
  Vec3 at;
  /// The player's, after running there and waiting.
  Outcome outcome = Outcome::Escaped;
};

/// Where a player could have hidden after the first loss of sight.
struct HideMap {
  int player = 0;
  /// Where and when the player leaves the scenario's path.
  Vec3 start;
  double start_s = 0;
  double speed_mps = 0;
  double cell_m = 0;
  /// The one that the path has when the search starts, as that may be how sight was broken.
  Stance stance = Stance::Stand;
  std::vector<HideSpot> spots;

  /// The spots at which the player escaped or went unnoticed.
  size_t safe_count() const;
};

/// Far enough to show the edge of every one of these runs' searches, so that their maps can be compared.
double hide_map_reach_m(std::span<const RunSpec> runs);

/// One run for each spot. `result` is the unchanged run's. Unset if that has no search.
std::optional<HideMap> make_hide_map(const RunSpec& run, std::uint64_t seed, const RunResult& result, double reach_m,
                                     Simulator& simulator, Workers& workers);

}  // namespace lastseen
