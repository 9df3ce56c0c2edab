#pragma once

#include "io/json/json.h"
#include "io/scenario/scenario_file.h"

namespace lastseen {

/// One entry of a result's `runs`.
Json run_json(const ScenarioFile& file, std::string_view preset, std::uint64_t seed, const RunResult& result);
/// One line of a trace.
Json event_json(const ScenarioFile& file, const TraceEvent& event, std::optional<size_t> run = {});

}  // namespace lastseen
