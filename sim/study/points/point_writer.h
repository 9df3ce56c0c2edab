#pragma once

#include "study/points/point_result.h"

namespace lastseen {

/// Adds the members of an entry of summary.json's `points`, all but its number, to the object that is open. `extra` are
/// the measures in `PointResult::measured`.
void write_point_figures(JsonWriter& json, const PointResult& point, const std::optional<PointDifference>& difference,
                         std::span<const Measure> extra);
/// The whole entry.
WrittenJson written_point(const PointResult& point, const std::optional<PointDifference>& difference,
                          std::span<const Measure> extra);

/// Adds `name`: an object with the estimate's value under `value_key`, its `n` and its `interval`.
void write_measured(JsonWriter& json, std::string_view name, const Estimate& estimate,
                    std::string_view value_key = "value");

}  // namespace lastseen
