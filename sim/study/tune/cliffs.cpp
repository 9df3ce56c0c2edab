#include "study/tune/cliffs.h"

#include <fmt/format.h>

#include "io/text/text.h"
#include "study/suite/summary_text.h"

namespace lastseen {
namespace {

/// Unset where the key has no other value that near.
std::optional<double> nudged(const Setting& setting, double factor) {
  const auto* value = std::get_if<double>(&setting.value);
  if (value == nullptr) return std::nullopt;
  const Parameter& parameter = *setting.parameter;
  const double moved = parameter.type == ParameterType::Integer ? *value + std::trunc(*value * (factor - 1))
                                                                : round_to_digits(*value * factor, 4);
  const double allowed = std::clamp(moved, parameter.range.min, parameter.range.max);
  return allowed != *value ? std::optional(allowed) : std::nullopt;
}

/// A narrow band is soon left on a gentle slope too, so the jump must be large in itself.
bool falls_off(const Target& target, double from, double to) {
  return std::abs(target.offset(to)) > 2 && std::abs(to - from) >= 2 * band_tolerance(target.measure, from) - kRounding;
}

}  // namespace

std::vector<std::string> find_cliffs(const std::vector<Setting>& settings, std::span<const Target> targets,
                                     std::span<const Estimate> figures, const Evaluate& evaluate) {
  std::vector<std::string> cliffs;
  for (size_t key = 0; key < settings.size(); ++key) {
    for (const double factor : {0.95, 1.05}) {
      const std::optional<double> value = nudged(settings[key], factor);
      if (!value) continue;
      std::vector<Setting> beside = settings;
      beside[key].value = *value;
      const std::vector<std::optional<double>> results = evaluate(beside);
      for (size_t index = 0; index < targets.size(); ++index) {
        const std::optional<double> from = figures[index].value;
        if (!from || !results[index] || !falls_off(targets[index], *from, *results[index])) continue;
        cliffs.push_back(fmt::format("with {} at {} instead of {}, {} goes from {} to {}", settings[key].parameter->key,
                                     format_number(*value), format_value(settings[key].value),
                                     targets[index].measure.name, format_figure(from), format_figure(results[index])));
      }
    }
  }
  return cliffs;
}

}  // namespace lastseen
