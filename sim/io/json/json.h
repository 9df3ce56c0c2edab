#pragma once

#include <nlohmann/json.hpp>

#include "core/lists.h"
#include "core/parameters.h"
#include "io/json/written.h"
#include "io/text/format_version.h"
#include "io/text/frame.h"
#include "player/player_path.h"
#include "run/metrics.h"

// For the few sources that build JSON: this header is slow to compile.
namespace lastseen {

/// Bytes that are not UTF-8 become U+FFFD. A negative `indent` gives one line.
std::string dump(const Json& json, int indent = -1);

Json list_of(const auto& items, const auto& convert) {
  return mapped(items, [&](const auto& item) { return Json(std::invoke(convert, item)); });
}

inline Json text_or_null(std::string_view text) { return text.empty() ? Json() : Json(text); }
/// As it is; a whole number has no decimals.
Json exact_json(double value);
/// Rounded to four decimals.
Json number_json(double value);
Json number_json(std::optional<double> value);
/// In `frame`.
Json position_json(Vec3 at, Frame frame);
/// Each point has `t`, `at`, and the `stance` from there on.
Json path_json(const PlayerPath& path, Frame frame);
Json value_json(const ParameterValue& value);
Json metric_json(const MetricValue& value);
/// An object with a count under each name.
Json counts_json(std::span<const std::string_view> names, std::span<const int> counts);
Json preset_json(const Preset& preset);

// A file that is large, or laid out by line, is joined from parts that are written already.

/// `between` goes between two members.
WrittenJson joined_object(const JsonMembers& members, std::string_view between = ",");
WrittenJson joined_list(std::span<const WrittenJson> items);
/// A list with each item on a line of its own, so that files can be compared by line.
WrittenJson by_line(std::span<const WrittenJson> items);
WrittenJson by_line(const Json& list);

}  // namespace lastseen
