#pragma once

#include "io/json/writer.h"
#include "study/suite/run_inputs.h"
#include "study/suite/summary.h"

namespace lastseen {

// These add members to the object that is open, unless they say otherwise.

/// `format`, `behaviour_version` and `runs`: what the results of run, check and explain share.
void write_runs(JsonWriter& json, std::span<const WrittenJson> runs);
/// `summary`
void write_summary(JsonWriter& json, std::span<const PresetSummary> presets);
/// `inputs`
void write_inputs(JsonWriter& json, const RunInputs& inputs);

/// `name`, `name_n` and `name_interval`.
void write_estimate(JsonWriter& json, const std::string& name, const Estimate& estimate);
/// `name`: an object with each of `counts` under its name in `counted`.
void write_counts(JsonWriter& json, std::string_view name, std::span<const std::string_view> counted,
                  std::span<const double> counts);
/// `write_estimate` for the first so many of `rates()`.
void write_rates(JsonWriter& json, std::span<const Estimate> estimates);
/// `difference`: the rates minus those of the preset or point `from`.
void write_difference(JsonWriter& json, const WrittenJson& from, std::span<const Estimate> differences);
/// `name`: an object with the estimate's value under `value_key`, its `n` and its `interval`.
void write_measured(JsonWriter& json, std::string_view name, const Estimate& estimate,
                    std::string_view value_key = "value");
/// A value: `[low,high]`, or null.
void write_interval(JsonWriter& json, const Estimate& estimate);

}  // namespace lastseen
