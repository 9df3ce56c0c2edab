#pragma once

#include "io/json/written.h"
#include "io/scenario/scenario_file.h"

namespace lastseen {

/// One entry of a result's `runs`.
Json run_json(const ScenarioFile& file, std::string_view preset, std::uint64_t seed, const RunResult& result);
/// The same on one line.
WrittenJson written_run(const ScenarioFile& file, std::string_view preset, std::uint64_t seed, const RunResult& result);
/// One line of a trace.
Json event_json(const ScenarioFile& file, const TraceEvent& event, std::optional<size_t> run = {});

/// A run's events as JSON Lines.
std::string trace_text(const ScenarioFile& file, size_t run, const RunResult& result);

/// One preset as an object that is a valid preset file, or several as a list.
std::string presets_json_text(std::span<const Preset> presets);

}  // namespace lastseen
