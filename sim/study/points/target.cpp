#include "study/points/target.h"

#include <fmt/format.h>

#include "io/text/text.h"

namespace lastseen {

std::optional<Target> parse_band(const Measure& measure, std::string_view text, const SourceLocation& place,
                                 Diagnostics& diagnostics) {
  const Range allowed{0, measure.is_rate() ? 1 : 1e9};
  const std::vector<std::string_view> ends = split(text, ':');
  bool valid = ends.size() <= 2;
  const auto end = [&](std::string_view written) {
    const std::optional<double> number = parse_number(trimmed(written));
    valid = valid && (trimmed(written).empty() || (number && allowed.contains(*number)));
    return number;
  };
  Target target{measure, end(ends.front()), end(ends.back())};
  if (!valid || (!target.min && !target.max) ||
      (ends.size() == 2 && target.min && target.max && *target.min + 1e-9 > *target.max)) {
    diagnostics.error(place, fmt::format("{} needs a band MIN:MAX with MIN below MAX, both from {} to {}, not {}",
                                         measure.name, allowed.min, allowed.max, in_quotes(text)));
    return std::nullopt;
  }
  if (ends.size() == 1) {
    const double value = *target.min;
    target.min = std::max(allowed.min, round_to_digits(value - band_tolerance(measure, value), 10));
    target.max = std::min(allowed.max, round_to_digits(value + band_tolerance(measure, value), 10));
  }
  return target;
}

double band_tolerance(const Measure& measure, double value) {
  return measure.is_rate() ? 0.05 : std::max(0.01, std::abs(value) / 10);
}

bool Target::contains(std::optional<double> value) const {
  if (!value) return false;
  const double shown = round_for_output(*value);
  return shown >= min.value_or(shown) && shown <= max.value_or(shown);
}

double Target::offset(double value) const {
  if (min && max) return (2 * value - *min - *max) / (*max - *min);
  if (min) return std::min(0.0, (value - *min) / band_tolerance(measure, *min) - 1);
  return std::max(0.0, (value - *max) / band_tolerance(measure, *max) + 1);
}

std::string Target::band_text(const std::function<std::string(double)>& figure) const {
  if (min && max) return fmt::format("{} to {}", figure(*min), figure(*max));
  return min ? "at least " + figure(*min) : "at most " + figure(*max);
}

std::optional<Target> parse_target(std::string_view text, const SourceLocation& place, Diagnostics& diagnostics) {
  const size_t equals = text.find('=');
  if (equals == std::string_view::npos) {
    diagnostics.error(place, "expected MEASURE=MIN:MAX, such as find_rate=0.45:0.55");
    return std::nullopt;
  }
  const std::optional<Measure> measure = parse_measure(text.substr(0, equals), place, diagnostics);
  return measure ? parse_band(*measure, text.substr(equals + 1), place, diagnostics) : std::nullopt;
}

std::vector<Target> parse_ladder(std::string_view text, const SourceLocation& place, Diagnostics& diagnostics) {
  const size_t equals = text.find('=');
  const bool named = equals != std::string_view::npos;
  const std::optional<Measure> measure = named ? parse_measure(text.substr(0, equals), place, diagnostics) : Measure();
  if (!measure) return {};
  const std::vector<std::string_view> bands = split(named ? text.substr(equals + 1) : text, ',');
  if (bands.size() < 2 || bands.size() > kMostTiers) {
    diagnostics.error(place, fmt::format("a ladder has 2 to {} tiers, such as find_rate=0.25,0.5,0.75", kMostTiers));
    return {};
  }
  std::vector<Target> tiers;
  for (const std::string_view band : bands) {
    if (std::optional<Target> tier = parse_band(*measure, band, place, diagnostics)) tiers.push_back(std::move(*tier));
  }
  const auto falls = [](const Target& lower, const Target& higher) {
    return higher.min.value_or(0) + higher.max.value_or(1) <= lower.min.value_or(0) + lower.max.value_or(1);
  };
  const bool must_rise = measure->kind == Measure::Kind::Rate && rates()[measure->rate].role != Rate::Role::Symptom &&
                         rates()[measure->rate].role != Rate::Role::Goal;
  if (must_rise && std::ranges::adjacent_find(tiers, falls) != tiers.end())
    diagnostics.error(place, fmt::format("the tiers go from the easiest up, so {} must rise", measure->name));
  return tiers;
}

}  // namespace lastseen
