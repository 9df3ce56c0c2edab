#pragma once

#include <span>

#include "core/parameters.h"
#include "run/result.h"

namespace lastseen {

/// The other values of a preset's keys with which some runs would have had the same digests and metrics. It may leave
/// out a value that would do, but never allows one that would not.
class EquivalentValues {
 public:
  /// Narrows it to what also holds for this run.
  void add(const RunResult& result, std::span<const Preset> presets);
  /// For any of the enemies, and for any number of keys at once.
  bool allows(const Parameter& parameter, const ParameterValue& value) const;
  /// Whether it may allow any value of this key.
  bool concerns(const Parameter& parameter) const {
    return searched_ ? range_of(parameter) != nullptr : parameter.has(Parameter::kSearchOnly);
  }

 private:
  const Range* range_of(const Parameter& parameter) const;

  bool searched_ = false;
  Range max_time_s_{0, kInfinity};
  Range max_attempts_{0, kInfinity};
  Range max_inspections_{0, kInfinity};
};

}  // namespace lastseen
