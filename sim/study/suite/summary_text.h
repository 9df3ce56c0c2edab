#pragma once

#include "io/json/written.h"
#include "study/suite/run_inputs.h"
#include "study/suite/summary.h"

namespace lastseen {

/// The presets side by side, for people.
std::string summary_table(std::span<const PresetSummary> presets, bool with_searches = false);

/// Two decimals, or a dash for null. Halves go up, as in a report's percentages.
std::string format_figure(std::optional<double> value, bool sign = false);

/// "0.52 (0.39 to 0.65, n=55)"; with `sign`, as for a difference.
std::string format_estimate(const Estimate& estimate, bool sign = false);

/// A dash for null.
std::string format_metric(const MetricValue& value, std::string_view null = "-");
/// What `run --json` prints, after the members that `result` has already.
std::string run_result_text(std::span<const WrittenJson> runs, std::span<const PresetSummary> presets,
                            const RunInputs& inputs, JsonMembers result = {});

}  // namespace lastseen
