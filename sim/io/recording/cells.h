#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "io/text/text.h"
#include "perception/player_state.h"

// The values in a recording's cells, as programs and spreadsheets write them.
namespace lastseen {

/// Empty, NaN, null and the like.
bool is_missing(std::string_view cell);

enum class DecimalMark { Point, Comma };
inline constexpr std::array<std::string_view, 2> kDecimalMarkNames{"point", "comma"};

/// Whether the one mark in a number could part decimals or thousands, as in `1,234`.
bool is_ambiguous_number(std::string_view cell);
/// The decimal mark that a number proves: none for `12` or `1,234`.
std::optional<DecimalMark> decimal_mark_of(std::string_view cell);
/// The number with a decimal point and no grouping, for `parse_number`. `mark` settles an ambiguous one.
std::string plain_number(std::string_view cell, DecimalMark mark);
/// However it is written; `1,234` is taken for thousands.
inline std::optional<double> any_number(std::string_view cell) {
  return parse_number(plain_number(cell, DecimalMark::Point));
}
inline bool is_number(std::string_view cell) { return parse_number(cell) || any_number(cell); }

using AxisTexts = std::array<std::string_view, 3>;

/// The parts of `(1, 2, 3)`, `[1,2,3]`, `X=1 Y=2 Z=3` and the like, whatever they hold.
std::optional<AxisTexts> split_vector(std::string_view cell);
/// Whether it splits into three parts, each a number or missing.
bool is_vector(std::string_view cell);

/// A time in two parts, as a count of ticks can be past a double's precision.
struct Instant {
  std::int64_t whole = 0;
  /// From 0 to below 1.
  double fraction = 0;

  auto operator<=>(const Instant&) const = default;
  double since(Instant origin) const { return static_cast<double>(whole - origin.whole) + fraction - origin.fraction; }
};

/// Of a plain number.
std::optional<Instant> parse_instant(std::string_view number);

struct ClockTime {
  /// In seconds; with the date, if that starts with its year.
  Instant instant;
  bool dated = false;
  /// A date that could be day first or month first.
  std::string_view unread_date;
};

/// `12:30:05.25` or `30:05.25`, alone or after a date.
std::optional<ClockTime> parse_clock_time(std::string_view cell);

std::optional<bool> parse_truth(std::string_view cell);
std::optional<Stance> parse_stance(std::string_view cell);

}  // namespace lastseen
