#pragma once

#include "io/preset/settings.h"

namespace lastseen {

inline constexpr size_t kMostAxisValues = 100000;

/// One varied key: a list of values, or else a range to sample.
struct VariedKey {
  const Parameter* parameter = nullptr;
  std::vector<ParameterValue> values;
  Range range;

  bool is_range() const { return values.empty(); }
  /// The value at `share`, from 0 to 1, of the way through. A range's is rounded to about a ten-thousandth of it.
  ParameterValue at(double share) const;
};

/// One `--vary`: a key, or several that move together. They are all ranges, or all lists of one length.
struct VariedAxis {
  std::vector<VariedKey> keys;
  SourceLocation place;

  bool is_range() const { return keys.front().is_range(); }
  /// Of a list.
  size_t length() const { return keys.front().values.size(); }
  /// The keys, joined by `+`.
  std::string name() const;
  /// What `parse_axis` reads back as the same axis.
  std::string text() const;
};

/// `KEY=A,B,C`, `KEY=FROM:TO:STEP` or `KEY=FROM:TO`, or several of them joined by `+`.
std::optional<VariedAxis> parse_axis(std::string_view text, const SourceLocation& place, Diagnostics& diagnostics);

/// The greatest power of ten that is at most `value`, which is above 0.
double power_of_ten_below(double value);
/// The nearest multiple of `step`, without the noise of binary fractions.
double round_to_step(double value, double step);

}  // namespace lastseen
