#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace lastseen {

using Tick = std::int64_t;
/// Later than any run's end, and safe to add a duration to.
inline constexpr Tick kNever = Tick{1} << 60U;

/// Converts between seconds and ticks (T1).
struct Clock {
  int tick_hz = 60;

  /// Rounds up, less a tenth of a millisecond, so that a time printed to four decimals names its own tick.
  Tick ticks(double seconds) const {
    return std::max<Tick>(0, static_cast<Tick>(std::ceil((seconds - 0.0001) * tick_hz)));
  }
  Tick interval(double seconds) const { return std::max<Tick>(1, ticks(seconds)); }
  double seconds(Tick tick) const { return static_cast<double>(tick) / tick_hz; }
};

}  // namespace lastseen
