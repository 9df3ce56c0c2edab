#pragma once

#include <nlohmann/json.hpp>

#include "core/parameters.h"
#include "io/json/writer.h"
#include "io/text/format_version.h"
#include "io/text/frame.h"
#include "run/metrics.h"

// For the few sources that build JSON: this header is slow to compile.
namespace lastseen {

using Json = nlohmann::ordered_json;

/// Bytes that are not UTF-8 become U+FFFD. A negative `indent` gives one line.
std::string dump(const Json& json, int indent = -1);

inline WrittenJson written(const Json& json) { return {dump(json)}; }

/// As it is; a whole number has no decimals.
Json exact_json(double value);
/// Rounded to four decimals.
Json number_json(double value);
Json number_json(std::optional<double> value);
/// In `frame`.
Json position_json(Vec3 at, Frame frame);
Json value_json(const ParameterValue& value);
Json metric_json(const MetricValue& value);
Json metrics_json(const RunResult& result);
Json preset_json(const Preset& preset);

}  // namespace lastseen
