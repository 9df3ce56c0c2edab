#pragma once

#include <functional>

#include "io/text/text.h"
#include "study/points/measure.h"

namespace lastseen {

inline constexpr size_t kMostTiers = 20;

/// Half the width of the band about a single value.
double band_tolerance(const Measure& measure, double value);

/// A band that a measure should lie in. At most one end is open.
struct Target {
  Measure measure;
  std::optional<double> min;
  std::optional<double> max;

  bool contains(std::optional<double> value) const;
  /// How far `value` is from the aim, with a sign: 0 in the middle and 1 at the top end. A band with an open end aims
  /// at anything that is clear of its other end.
  double offset(double value) const;
  /// Of a band with an open end, its other end.
  double middle() const { return min && max ? (*min + *max) / 2 : min ? *min : *max; }
  /// Of a band with an open end, the `band_tolerance`.
  double half_width() const { return min && max ? (*max - *min) / 2 : band_tolerance(measure, middle()); }
  /// "0.45 to 0.55", "at most 3"
  std::string band_text(const std::function<std::string(double)>& figure = format_number) const;
};

/// What follows the `=` of a target.
std::optional<Target> parse_band(const Measure& measure, std::string_view text, const SourceLocation& place,
                                 Diagnostics& diagnostics);
/// `MEASURE=MIN:MAX`, of which one end may be left out, or `MEASURE=VALUE` for a band about the value.
std::optional<Target> parse_target(std::string_view text, const SourceLocation& place, Diagnostics& diagnostics);
/// `MEASURE=BAND,BAND,…` from the easiest tier up; without a name, of `find_rate`.
std::vector<Target> parse_ladder(std::string_view text, const SourceLocation& place, Diagnostics& diagnostics);

}  // namespace lastseen
