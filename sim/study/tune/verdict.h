#pragma once

#include <functional>

#include "study/points/target.h"

namespace lastseen {

/// From the best to the worst.
enum class TuningVerdict {
  OnTarget,
  /// The held-out scenarios are too few to tell.
  Unconfirmed,
  /// In the band on the training scenarios, and clearly outside it on the held-out ones.
  DoesNotHold,
  Missed
};
inline constexpr std::array<std::string_view, 4> kTuningVerdictNames{"on_target", "unconfirmed", "does_not_hold",
                                                                     "missed"};
inline std::string_view name_of(TuningVerdict verdict) { return kTuningVerdictNames[static_cast<size_t>(verdict)]; }
/// To follow a preset's name: "is on target".
std::string_view verdict_words(TuningVerdict verdict);

/// How a tuning's warning starts that only repeats a verdict.
inline constexpr std::string_view kHeldOutWarningStart = "on the held-out scenarios";

/// All that is known of how one tuned preset meets one target.
struct TargetResult {
  Target target;
  Estimate training;
  /// Null where no scenario is held out, or none gave a value.
  Estimate held_out;
  double training_count = 0;
  double held_out_count = 0;

  TuningVerdict verdict() const;
  /// About how many scenarios in all would make the held-out interval as narrow as the band; unset if these do, or if
  /// nothing shows how many.
  std::optional<double> scenarios_needed() const;
  /// The grounds for the verdict, in a sentence or two. `figure` writes a value of the measure.
  std::string grounds(const std::function<std::string(double)>& figure) const;
};

/// The worst of them.
TuningVerdict verdict_of(std::span<const TargetResult> results);

}  // namespace lastseen
