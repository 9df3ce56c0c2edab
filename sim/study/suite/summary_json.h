#pragma once

#include "io/json/json.h"
#include "study/suite/run_inputs.h"
#include "study/suite/summary.h"

// A sweep writes hundreds of figures for each point, which as a tree would take longer than a few runs.
namespace lastseen {

/// Adds `format`, `behaviour_version` and `runs`: what the results of run, check and explain share.
void put_runs(JsonMembers& result, std::span<const WrittenJson> runs);
Json by_enemy_json(const EnemyCounts& counts);
Json preset_entry_json(const RunInputs::PresetEntry& preset);

Json scenario_entry_json(const RunInputs::ScenarioEntry& scenario);

/// Adds `name`, `name_n` and `name_interval`.
void put_estimate(JsonMembers& members, std::string_view name, const Estimate& estimate);
/// The estimate's value under `value_key`, its `n` and its `interval`.
WrittenJson written_estimate(const Estimate& estimate, std::string_view value_key = "value");
/// `[low,high]`, or null.
WrittenJson written_interval(const Estimate& estimate);
/// The text of `number_json`.
WrittenJson written_figure(std::optional<double> value);

}  // namespace lastseen
