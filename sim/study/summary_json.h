#pragma once

#include "io/json.h"
#include "study/summary.h"

namespace lastseen {

/// Sets `name`, `name_n` and `name_interval`.
void put_estimate(Json& json, const std::string& name, const Estimate& estimate);

/// A result's `summary`.
Json summary_json(std::span<const PresetSummary> presets);

}  // namespace lastseen
