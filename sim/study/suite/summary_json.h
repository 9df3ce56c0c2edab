#pragma once

#include "study/suite/summary.h"

// The parts that every summary has, as text: a sweep writes them for millions of points, so no JSON tree is built.
namespace lastseen {

/// To four decimals; `null` stands for no value.
std::string output_figure(std::optional<double> value, std::string_view null = "");
/// `[low,high]`, or null.
std::string interval_json(const Estimate& estimate);
/// The fields `name`, `name_n` and `name_interval`, without braces.
std::string estimate_fields(std::string_view name, const Estimate& estimate);
/// An object with a count for each name.
std::string counts_json(std::span<const std::string_view> names, std::span<const double> counts);
/// Paired differences in both rates. `from` is JSON already.
std::string difference_json(std::string_view from, const Estimate& find_rate, const Estimate& detect_rate);

}  // namespace lastseen
