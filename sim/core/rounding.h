#pragma once

#include <cmath>

namespace lastseen {

/// To the nearest tenth for 10 `parts`, hundredth for 100, and so on. Never a negative zero, which would print as "-0".
inline double round_to_parts(double value, double parts) { return std::round(value * parts) / parts + 0.0; }

/// To four decimals, and never minus zero.
inline double round_for_output(double value) { return round_to_parts(value, 1e4); }

}  // namespace lastseen
