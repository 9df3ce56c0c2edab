#pragma once

#include "io/json/json.h"
#include "study/check/check.h"

namespace lastseen {

/// A run's `check` in a result: whether it passed, and all that differed.
Json verdict_json(const CheckedScenario& scenario, const CheckedRun& run);

}  // namespace lastseen
