#pragma once

#include "core/journal.h"
#include "search/budgets.h"
#include "search/claims.h"
#include "search/search_board.h"
#include "search/tallies.h"

namespace lastseen {

/// What all enemies of a run share.
struct Squad {
  Clock clock;
  Budgets budgets;
  Journal journal;
  std::uint64_t seed = 0;
  /// The fixed point that distance bands are measured from (E7).
  std::optional<Vec3> focus;
  Claims claims;
  Tallies tallies;
  Tick now = 0;
  SearchBoard board;
};

}  // namespace lastseen
