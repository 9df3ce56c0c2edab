#pragma once

#include "run/run_state.h"

namespace lastseen {

/// Carries out an action on the current tick, before the enemies' step.
void perform(RunState& run, const Action& action);

}  // namespace lastseen
