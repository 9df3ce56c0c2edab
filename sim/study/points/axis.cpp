#include "study/points/axis.h"

#include <fmt/format.h>

#include <set>

#include "core/lists.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

constexpr int kCleanDigits = 12;

/// Cuts at each `separator` outside brackets for which `cuts(the text after it)` holds.
template <typename Cuts>
std::vector<std::string_view> split_outside_brackets(std::string_view text, char separator, const Cuts& cuts) {
  std::vector<std::string_view> parts;
  size_t start = 0;
  int depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '[' || text[at] == '{') ++depth;
    if (text[at] == ']' || text[at] == '}') --depth;
    if (text[at] != separator || depth != 0 || !cuts(text.substr(at + 1))) continue;
    parts.push_back(trimmed(text.substr(start, at - start)));
    start = at + 1;
  }
  parts.push_back(trimmed(text.substr(start)));
  return parts;
}

bool starts_with_key(std::string_view text) {
  text = trimmed(text);
  return !text.empty() && (is_lower(text[0]) || is_upper(text[0]));
}

bool is_numeric(const Parameter& parameter) {
  return parameter.type == ParameterType::Number || parameter.type == ParameterType::Integer;
}

class KeyReader {
 public:
  KeyReader(const Parameter& parameter, const SourceLocation& place, Diagnostics& diagnostics)
      : key_{&parameter}, place_(place), diagnostics_(diagnostics) {}

  std::optional<VariedKey> read(std::string_view text) {
    const size_t errors_before = diagnostics_.error_count();
    const bool takes_lists = key_.parameter->type > ParameterType::Choice;
    if (!takes_lists && text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
    const auto items = split_outside_brackets(text, ',', [](std::string_view) { return true; });
    for (const std::string_view item : items) {
      if (is_numeric(*key_.parameter) && item.find(':') != std::string_view::npos) {
        read_range(item, items.size() == 1);
      } else if (std::optional<ParameterValue> value = parse(item)) {
        key_.values.push_back(std::move(*value));
      }
      if (key_.values.size() > kMostAxisValues) refuse_length();
      if (diagnostics_.error_count() > errors_before) return std::nullopt;
    }
    return key_;
  }

 private:
  std::optional<ParameterValue> parse(std::string_view text) const {
    return parse_parameter_value(*key_.parameter, text, place_, diagnostics_);
  }

  void refuse(std::string_view why) const { diagnostics_.error(place_, "{} {}", key_.parameter->key, why); }
  void refuse_length() const { refuse(fmt::format("has more than {} values", kMostAxisValues)); }

  void read_range(std::string_view text, bool alone) {
    const std::vector<std::string_view> parts = split(text, ':');
    if (parts.size() > 3) return refuse("takes FROM:TO:STEP or FROM:TO");
    const std::optional<ParameterValue> from = parse(parts[0]);
    const std::optional<ParameterValue> to = parse(parts[1]);
    if (!from || !to) return;
    const Range range{std::get<double>(*from), std::get<double>(*to)};
    if (range.min > range.max || (parts.size() == 2 && range.max - range.min < 1e-9))
      return refuse(fmt::format("must run from a lower to a higher value, not {}", in_quotes(text)));
    if (parts.size() == 3) return add_steps(range, trimmed(parts[2]));
    if (!alone) return refuse("cannot have a range FROM:TO among other values; write decimal points, not commas");
    key_.range = range;
  }

  void add_steps(Range range, std::string_view text) {
    const std::optional<double> step = parse_number(text);
    const bool whole = key_.parameter->type == ParameterType::Integer;
    if (!step || *step <= 0 || (whole && *step != std::floor(*step)))
      return refuse(fmt::format("needs a {}step above 0, not {}", whole ? "whole " : "", in_quotes(text)));
    const double steps = std::floor((range.max - range.min) / *step + 1e-9);
    if (steps >= static_cast<double>(kMostAxisValues)) return refuse_length();
    for (int index = 0; index <= static_cast<int>(steps); ++index) {
      const double value = round_to_digits(range.min + index * *step, kCleanDigits);
      key_.values.emplace_back(std::clamp(value, range.min, range.max));
    }
  }

  VariedKey key_;
  const SourceLocation& place_;
  Diagnostics& diagnostics_;
};

}  // namespace

double power_of_ten_below(double value) {
  double power = 1;
  while (power * 10 <= value) power *= 10;
  while (power > value * (1 + 1e-9)) power /= 10;
  return power;
}

double round_to_step(double value, double step) {
  return round_to_digits(std::round(value / step) * step, kCleanDigits);
}

ParameterValue VariedKey::at(double share) const {
  const auto pick = [&](double count) { return std::min(std::floor(share * count), count - 1); };
  if (!is_range()) return values[static_cast<size_t>(pick(static_cast<double>(values.size())))];
  const double span = range.max - range.min;
  if (parameter->type == ParameterType::Integer) return range.min + pick(span + 1);
  return std::clamp(round_to_step(range.min + share * span, power_of_ten_below(span) / 1e4), range.min, range.max);
}

std::string VariedAxis::name() const {
  return join(mapped(keys, [](const VariedKey& key) { return key.parameter->key; }), "+");
}

std::string VariedAxis::text() const {
  std::vector<std::string> parts;
  for (const VariedKey& key : keys) {
    std::vector<std::string> values = mapped(key.values, format_value);
    if (key.is_range()) values.push_back(format_number(key.range.min) + ':' + format_number(key.range.max));
    parts.push_back(fmt::format("{}={}", key.parameter->key, join(values, ",")));
  }
  return join(parts, "+");
}

std::optional<VariedAxis> parse_axis(std::string_view text, const SourceLocation& place, Diagnostics& diagnostics) {
  const size_t errors_before = diagnostics.error_count();
  VariedAxis axis{{}, place};
  const std::vector<std::string_view> parts = split_outside_brackets(text, '+', starts_with_key);
  for (const std::string_view part : parts) {
    const size_t equals = part.find('=');
    if (equals == std::string_view::npos) {
      diagnostics.error(place, "expected KEY=A,B,C or KEY=FROM:TO:STEP or KEY=FROM:TO, such as search.radius_m=3:8:1");
      break;
    }
    const Parameter* parameter = read_parameter_key(trimmed(part.substr(0, equals)), place, diagnostics);
    if (parameter == nullptr) break;
    if (contains(axis.keys, parameter, &VariedKey::parameter)) {
      diagnostics.error(place, fmt::format("{} is varied twice", parameter->key));
      break;
    }
    std::optional<VariedKey> key = KeyReader(*parameter, place, diagnostics).read(trimmed(part.substr(equals + 1)));
    if (!key) break;
    const std::vector<std::string> texts = mapped(key->values, format_value);
    if (parts.size() == 1 && std::set(texts.begin(), texts.end()).size() < texts.size())
      diagnostics.error(place, fmt::format("{} has a value twice; write decimal points, not commas", parameter->key));
    if (!axis.keys.empty() && key->values.size() != axis.length()) {
      diagnostics.error(place, fmt::format("{} and {} move together, so both must be ranges, or lists of one length",
                                           axis.keys.front().parameter->key, parameter->key));
    }
    axis.keys.push_back(std::move(*key));
  }
  return diagnostics.error_count() == errors_before ? std::optional(std::move(axis)) : std::nullopt;
}

}  // namespace lastseen
