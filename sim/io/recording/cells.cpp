#include "io/recording/cells.h"

#include <chrono>

#include "io/text/text.h"

namespace lastseen {
namespace {

bool all_digits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

/// Whether `mark` parts all of `whole` into thousands.
bool is_grouped(std::string_view whole, char mark) {
  if (whole.starts_with('-') || whole.starts_with('+')) whole.remove_prefix(1);
  const size_t first = whole.find(mark);
  if (first == 0 || first > 3 || whole.front() == '0' || (whole.size() - first) % 4 != 0) return false;
  for (size_t at = 0; at < whole.size(); ++at) {
    if ((whole.size() - at) % 4 == 0 ? whole[at] != mark : !is_digit(whole[at])) return false;
  }
  return true;
}

/// `X=1 Y=2 Z=3`, in any order.
std::optional<AxisTexts> labelled_axes(std::string_view text) {
  AxisTexts axes;
  size_t sign = text.find_first_of("=:");
  if (trimmed(text.substr(0, sign), " \"'").size() != 1) return std::nullopt;
  std::string_view* open = nullptr;
  for (; sign != std::string_view::npos; sign = text.find_first_of("=:")) {
    const size_t label = text.substr(0, sign).find_last_not_of(" \"'");
    const size_t axis =
        label == std::string_view::npos ? std::string_view::npos : std::string_view("xyzXYZ").find(text[label]);
    if (open != nullptr) *open = trimmed(text.substr(0, label), " ,;\"'");
    if (axis == std::string_view::npos || !axes[axis % 3].empty()) return std::nullopt;
    open = &axes[axis % 3];
    text.remove_prefix(sign + 1);
  }
  *open = trimmed(text, " ,;\"'");
  return std::ranges::any_of(axes, &std::string_view::empty) ? std::nullopt : std::optional(axes);
}

std::optional<AxisTexts> listed_axes(std::string_view text, std::string_view separators) {
  AxisTexts axes;
  for (std::string_view& axis : axes) {
    const size_t end = std::min(text.find_first_of(separators), text.size());
    axis = trimmed(text.substr(0, end), " \t\n,\"");
    if (axis.empty()) return std::nullopt;
    text = trimmed(text.substr(std::min(end + 1, text.size())));
  }
  return text.empty() ? std::optional(axes) : std::nullopt;
}

/// Takes up to `most` digits from the front of `text`.
std::optional<int> take_digits(std::string_view& text, size_t most) {
  size_t count = 0;
  int value = 0;
  for (; count < std::min(most, text.size()) && is_digit(text[count]); ++count) value = value * 10 + text[count] - '0';
  text.remove_prefix(count);
  return count > 0 ? std::optional(value) : std::nullopt;
}

bool take(std::string_view& text, std::string_view any_of) {
  if (text.empty() || any_of.find(text.front()) == std::string_view::npos) return false;
  text.remove_prefix(1);
  return true;
}

/// Days since 1970 of a date that starts with its year.
std::optional<std::int64_t> parse_date(std::string_view text) {
  const int year = take_digits(text, 4).value_or(0);
  const int month = take(text, "-/.") ? take_digits(text, 2).value_or(0) : 0;
  const int day = take(text, "-/.") ? take_digits(text, 2).value_or(0) : 0;
  const std::chrono::year_month_day date = std::chrono::year(year) / month / day;
  if (year < 1000 || !text.empty() || !date.ok()) return std::nullopt;
  return std::chrono::sys_days(date).time_since_epoch().count();
}

/// The seconds to add for what follows a time of day: AM, PM or a zone.
std::optional<int> suffix_seconds(std::string_view text, int hour) {
  const std::string word = lower_case(trimmed(text));
  if (is_one_of(word, {"", "z", "utc", "gmt"})) return 0;
  if (word == "am" || word == "pm") return ((word == "pm" ? 12 : 0) - (hour == 12 ? 12 : 0)) * 3600;
  text = word;
  const int sign = text.front() == '+' ? -1 : 1;
  const std::optional<int> hours = take(text, "+-") ? take_digits(text, 2) : std::nullopt;
  take(text, ":");
  const int minutes = take_digits(text, 2).value_or(0);
  return hours && text.empty() ? std::optional(sign * (*hours * 60 + minutes) * 60) : std::nullopt;
}

}  // namespace

bool is_missing(std::string_view cell) {
  if (cell.empty()) return true;
  if (is_digit(cell.back()) || cell.size() > 12) return false;
  return is_one_of(lower_case(cell), {"nan", "-nan", "-nan(ind)", "null", "none", "nil", "na", "n/a", "#n/a", "-",
                                      "inf", "-inf", "infinity", "-infinity", "undefined"});
}

bool is_ambiguous_number(std::string_view cell) {
  if (cell.size() < 5 || cell.size() > 10) return false;
  const char mark = cell[cell.size() - 4];
  if (cell.starts_with("−")) cell.remove_prefix(std::string_view("−").size());
  return (mark == '.' || mark == ',') && cell.find(mark) + 4 == cell.size() && is_grouped(cell, mark);
}

std::optional<DecimalMark> decimal_mark_of(std::string_view cell) {
  const size_t last = cell.find_last_of(".,");
  if (last == std::string_view::npos || is_ambiguous_number(cell)) return std::nullopt;
  const bool parts_thousands = cell.find(cell[last]) != last;
  return (cell[last] == '.') != parts_thousands ? DecimalMark::Point : DecimalMark::Comma;
}

std::string plain_number(std::string_view cell, DecimalMark mark) {
  constexpr size_t kLongest = 400;
  if (cell.size() > kLongest) return {};
  const char decimal = decimal_mark_of(cell).value_or(mark) == DecimalMark::Point ? '.' : ',';
  std::string text(cell);
  if (std::ranges::any_of(text, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; })) {
    replace_all(text, "−", "-");
    for (const char* space : {"\u00A0", "\u202F", "’"}) replace_all(text, space, " ");
    text = std::string(trimmed(text));
  }
  if (text.size() > 1 && text.back() == 'f' && is_digit(text[text.size() - 2])) text.pop_back();
  for (const char group : {decimal == '.' ? ',' : '.', ' ', '\''}) {
    if (is_grouped(std::string_view(text).substr(0, text.find(decimal)), group)) {
      const auto whole_end = text.begin() + static_cast<std::ptrdiff_t>(std::min(text.find(decimal), text.size()));
      text.erase(std::remove(text.begin(), whole_end, group), whole_end);
    }
  }
  std::ranges::replace(text, decimal, '.');
  return text;
}

std::optional<AxisTexts> split_vector(std::string_view cell) {
  if (const size_t open = cell.find_first_of("([{<"); open != std::string_view::npos) {
    // Only a type's name may come first, as in `Vector3(1, 2, 3)`.
    const std::string type = lower_case(trimmed(cell.substr(0, open)));
    if (type.find_first_not_of("abcdefghijklmnopqrstuvwxyz3._") != std::string_view::npos ||
        type.find_first_of("3.") == 0)
      return std::nullopt;
    if (cell.back() != std::string_view(")]}>")[std::string_view("([{<").find(cell[open])]) return std::nullopt;
    cell = trimmed(cell.substr(open + 1, cell.size() - open - 2));
  }
  if (cell.find_first_of("=:") != std::string_view::npos) return labelled_axes(cell);
  // Commas last: between other separators they are decimal marks.
  for (const char* separators : {";|", " \t\n", ","}) {
    if (const std::optional<AxisTexts> axes = listed_axes(cell, separators)) return axes;
  }
  return std::nullopt;
}

bool is_vector(std::string_view cell) {
  const std::optional<AxisTexts> axes = split_vector(cell);
  return axes && std::ranges::all_of(*axes, [](std::string_view axis) { return is_number(axis) || is_missing(axis); });
}

std::optional<Instant> parse_instant(std::string_view number) {
  // Half the range, so that any two can be subtracted.
  constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max() / 2;
  const std::string_view whole = number.substr(0, number.find('.'));
  const std::string_view decimals = number.substr(whole.size());
  Instant instant;
  if (all_digits(whole) && (decimals.empty() || all_digits(decimals.substr(1)))) {
    if (!read_whole(whole, instant.whole) || instant.whole > kLargest) return std::nullopt;
    instant.fraction = parse_number(decimals).value_or(0);
    return instant;
  }
  const std::optional<double> value = parse_number(number);
  if (!value || std::abs(*value) >= static_cast<double>(kLargest)) return std::nullopt;
  return Instant{static_cast<std::int64_t>(std::floor(*value)), *value - std::floor(*value)};
}

std::optional<ClockTime> parse_clock_time(std::string_view cell) {
  const size_t colon = cell.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  ClockTime time;
  if (const size_t date_end = cell.substr(0, colon).find_last_of("T _"); date_end != std::string_view::npos) {
    const std::string_view date = trimmed(cell.substr(0, date_end), " ,");
    const std::optional<std::int64_t> days = parse_date(date);
    time = {{days.value_or(0) * 86400}, days.has_value(), days ? std::string_view() : date};
    cell.remove_prefix(date_end + 1);
  }
  const std::optional<int> first = take_digits(cell, 5);
  if (!first) return std::nullopt;
  int seconds = *first;
  int parts = 1;
  for (; parts < 3 && take(cell, ":"); ++parts) {
    const std::optional<int> part = take_digits(cell, 2);
    if (!part || *part > 60) return std::nullopt;
    seconds = seconds * 60 + *part;
  }
  // After a date, two parts are hours and minutes, which is too coarse to be meant.
  if (parts == 1 || (parts == 2 && (time.dated || !time.unread_date.empty()))) return std::nullopt;
  if (take(cell, ".,")) {
    const std::string_view digits = cell.substr(0, cell.find_first_not_of("0123456789"));
    time.instant.fraction = parse_number("0." + std::string(digits)).value_or(0);
    cell.remove_prefix(digits.size());
  }
  const std::optional<int> shift = suffix_seconds(cell, *first);
  if (!shift) return std::nullopt;
  time.instant.whole += seconds + *shift;
  return time;
}

std::optional<bool> parse_truth(std::string_view cell) {
  const std::string word = lower_case(cell);
  if (is_one_of(word, {"true", "yes", "y", "t", "on", "1", "1.0", "1,0", "wahr", "vrai", "alive"})) return true;
  if (is_one_of(word, {"false", "no", "n", "f", "off", "0", "0.0", "0,0", "falsch", "faux", "dead"})) return false;
  return std::nullopt;
}

std::optional<Stance> parse_stance(std::string_view cell) {
  const std::string word = lower_case(cell);
  if (is_one_of(word, {"stand", "standing", "upright"})) return Stance::Stand;
  if (is_one_of(word, {"crouch", "crouched", "crouching", "duck", "ducked", "ducking"})) return Stance::Crouch;
  if (is_one_of(word, {"prone", "crawl", "crawling", "2"})) return Stance::Prone;
  const std::optional<bool> crouches = parse_truth(cell);
  return crouches ? std::optional(*crouches ? Stance::Crouch : Stance::Stand) : std::nullopt;
}

}  // namespace lastseen
