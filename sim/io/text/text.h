#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/lists.h"

namespace lastseen {

// These know ASCII letters only, so that they do not depend on a locale.
inline bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
inline bool is_lower(char letter) { return letter >= 'a' && letter <= 'z'; }
inline bool is_upper(char letter) { return letter >= 'A' && letter <= 'Z'; }
std::string lower_case(std::string_view text);

std::string_view trimmed(std::string_view text, std::string_view edges = " \t\r\n");
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const auto& items, std::string_view separator) { return fmt::to_string(fmt::join(items, separator)); }
void replace_all(std::string& text, std::string_view old_part, std::string_view new_part);
inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return contains(words, word);
}

size_t count_characters(std::string_view text);
/// Safe on one line of a terminal: control characters and invalid bytes become `\xNN`.
std::string printable(std::string_view text);

/// A finite decimal number that is all of `text`.
std::optional<double> parse_number(std::string_view text);
/// Whether all of `text` is a whole number that fits `value`, which then holds it.
template <std::integral Whole>
bool read_whole(std::string_view text, Whole& value) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size();
}
inline bool is_whole_number(std::string_view text) {
  long long value = 0;
  return read_whole(text, value);
}
/// The shortest text that reads back as the same number.
std::string format_number(double value);
/// To so many significant digits.
double round_to_digits(double value, int digits);
/// To four decimals, as results have it; empty for no value.
std::string output_figure(std::optional<double> value);
/// "a", "a and b", "a, b and c".
std::string listed(std::span<const std::string> items);
/// "1,234,567"
std::string grouped(double count);
/// "1 guess", "3 guesses"; `many` defaults to `one` with an s.
std::string counted(double count, std::string_view one, std::string_view many = {});
std::string counted(std::integral auto count, std::string_view one, std::string_view many = {}) {
  return counted(static_cast<double>(count), one, many);
}

/// A command's warning as a sentence. A key at its start keeps its spelling.
std::string as_sentence(std::string text);

}  // namespace lastseen
