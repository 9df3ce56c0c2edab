#include "study/tune/verdict.h"

#include <fmt/format.h>

#include "io/text/text.h"
#include "study/points/axis.h"

namespace lastseen {
namespace {

double half_width_of(const Interval& interval) { return (interval.high - interval.low) / 2; }

}  // namespace

std::string_view verdict_words(TuningVerdict verdict) {
  constexpr std::array<std::string_view, kTuningVerdictNames.size()> kWords{
      "is on target", "is not confirmed", "does not hold up on other scenarios", "MISSES its target"};
  return kWords[static_cast<size_t>(verdict)];
}

TuningVerdict TargetResult::verdict() const {
  if (!target.contains(training.value)) return TuningVerdict::Missed;
  if (!held_out.value || !held_out.interval) return TuningVerdict::Unconfirmed;
  const auto [low, high] = *held_out.interval;
  if (high < target.min.value_or(high) || low > target.max.value_or(low)) return TuningVerdict::DoesNotHold;
  // With a much wider interval, a figure lands in the band by luck.
  const bool tells =
      (target.contains(low) && target.contains(high)) || half_width_of(*held_out.interval) <= 2 * target.half_width();
  return tells && target.contains(held_out.value) ? TuningVerdict::OnTarget : TuningVerdict::Unconfirmed;
}

std::optional<double> TargetResult::scenarios_needed() const {
  const TuningVerdict found = verdict();
  if (found > TuningVerdict::Unconfirmed || held_out_count == 0 || !training.interval) return std::nullopt;
  if (const std::optional<Interval>& interval = held_out.interval;
      interval && target.contains(interval->low) && target.contains(interval->high)) {
    return std::nullopt;
  }
  // The training scenarios are the better guide to the spread, as they are more. A rate's interval understates it
  // where they are few, so there the spread is that of one case for each scenario that has any.
  const double spread = half_width_of(*training.interval) * std::sqrt(training_count);
  const double rate = std::clamp(*training.value, 0.1, 0.9);
  const double variance = target.measure.is_rate()
                              ? kZ * kZ * rate * (1 - rate) * std::max(1.0, training_count / training.n)
                              : spread * spread;
  const double count = training_count + held_out_count;
  const double held_out_needed = variance / (target.half_width() * target.half_width());
  const double needed = round_to_digits(std::ceil(held_out_needed * count / held_out_count), 2);
  return needed > count ? std::optional(needed) : std::nullopt;
}

std::string TargetResult::grounds(const std::function<std::string(double)>& figure) const {
  const std::string& name = target.measure.name;
  const std::string band = target.band_text(figure);
  if (!training.value) return fmt::format("No run gave a {}, for a target of {}.", name, band);
  const TuningVerdict found = verdict();
  if (found == TuningVerdict::Missed)
    return fmt::format("The nearest {} is {}, for a target of {}.", name, figure(*training.value), band);
  std::string text;
  if (held_out.value) {
    const std::optional<Interval>& interval = held_out.interval;
    text = fmt::format("Its {} is {}{} on {}, for a target of {}.", name, figure(*held_out.value),
                       interval ? fmt::format(" ({} to {})", figure(interval->low), figure(interval->high)) : "",
                       counted(held_out_count, "held-out scenario"), band);
  } else {
    text =
        fmt::format("Its {} is {} on the scenarios that it was tuned on, for a target of {}, but no held-out one {}.",
                    name, figure(*training.value), band, held_out_count > 0 ? "gave a value" : "was kept to test it");
  }
  const std::optional<double> needed = scenarios_needed();
  if (found == TuningVerdict::Unconfirmed && (needed || held_out.value)) {
    text += needed || target.contains(held_out.value) ? " That is too few to tell."
                                                      : " That may be chance; try another --seed.";
  }
  if (needed) {
    text += fmt::format(" An interval as narrow as the target would take about {} in place of {}.",
                        counted(*needed, "scenario"), grouped(training_count + held_out_count));
  }
  return text;
}

TuningVerdict verdict_of(std::span<const TargetResult> results) {
  TuningVerdict worst = TuningVerdict::OnTarget;
  for (const TargetResult& result : results) worst = std::max(worst, result.verdict());
  return worst;
}

}  // namespace lastseen
