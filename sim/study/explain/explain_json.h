#pragma once

#include "io/json/json.h"
#include "io/scenario/result_json.h"
#include "study/explain/explained_run.h"

namespace lastseen {

/// A result's run, and all that explains it. `file` is the run's scenario, whose frame the positions are given in.
Json explained_json(const ExplainedRun& explained, const ScenarioFile& file);

}  // namespace lastseen
