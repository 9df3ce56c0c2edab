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

}  // namespace lastseen
