#pragma once

#include "study/explain/traced_run.h"

namespace lastseen {

/// How the first player with goals and the run's fate fared; empty if it was caught, or no player has goals.
std::string heist_verdict(const TracedRun& run);

/// For how long the player stands still from this tick on, if it has only now stopped; or else 0.
double wait_starting_s(const TracedRun& run, int player, Tick tick);

}  // namespace lastseen
