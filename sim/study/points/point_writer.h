#pragma once

#include "study/points/point_result.h"

// A study's points and runs in its files. `keys` are the varied ones, and `extra` the measures in
// `PointResult::measured`.
namespace lastseen {

/// An entry of summary.json's `points`. Its `point` is null unless it is `numbered`.
WrittenJson written_point(const PointResult& point, std::span<const Measure> extra,
                          const Figures& figures = all_figures(), bool numbered = true);

/// One cell. Text that a spreadsheet would run as a formula gets a leading apostrophe.
std::string csv_text(std::string_view text);
/// A comma and a cell for each of `keys`.
std::string csv_values(const PointResult& point, std::span<const std::string> keys);
std::string runs_csv_header(std::span<const std::string> keys, const Figures& figures = all_figures());
/// What follows the varied values in a row. `run` is null if an `error` kept it from being played.
std::string runs_csv_row_end(const RunFigures* run, std::uint64_t digest, std::string_view error);
/// The rates and means among `extra` get no second column.
std::string summary_csv_header(std::span<const std::string> keys, std::span<const Measure> extra,
                               const Figures& figures = all_figures());
std::string summary_csv_row(const PointResult& point, std::span<const std::string> keys, std::span<const Measure> extra,
                            const Figures& figures = all_figures());

}  // namespace lastseen
