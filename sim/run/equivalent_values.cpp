#include "run/equivalent_values.h"

namespace lastseen {
namespace {

constexpr Range kNoOtherValue{kInfinity, -kInfinity};

void narrow(Range& range, const Range& other) {
  range.min = std::max(range.min, other.min);
  range.max = std::min(range.max, other.max);
}

Range equivalents_of_count(int used, int limit) { return used < limit ? Range{used + 1.0, kInfinity} : kNoOtherValue; }

Range equivalents_of_time(const SearchRecord& search, const Preset& preset, const Clock& clock) {
  const double retention_s = preset.perception.retention_s;
  if (search.end >= search.deadline)
    return retention_s <= preset.search.max_time_s ? Range{retention_s, kInfinity} : kNoOtherValue;
  const Tick least = std::max(search.end + 1, search.earliest_deadline) - search.origin.last_sight;
  const Tick most = search.latest_deadline - search.origin.last_sight;
  return {clock.seconds(least), most < clock.ticks(retention_s) ? clock.seconds(most) : kInfinity};
}

}  // namespace

void EquivalentValues::add(const RunResult& result, std::span<const Preset> presets) {
  // The time that the search also lacked is a metric.
  if (result.extra_time_needed_s) max_time_s_ = kNoOtherValue;
  for (const Encounter& encounter : result.encounters) {
    const Preset& preset = presets[static_cast<size_t>(encounter.enemy)];
    for (const SearchRecord& search : encounter.searches) {
      searched_ = true;
      narrow(max_time_s_, equivalents_of_time(search, preset, result.clock));
      narrow(max_attempts_, equivalents_of_count(search.attempts, preset.search.max_attempts));
      narrow(max_inspections_, equivalents_of_count(search.inspections, preset.search.max_inspections));
    }
  }
}

const Range* EquivalentValues::range_of(const Parameter& parameter) const {
  if (parameter.key == "search.max_time_s") return &max_time_s_;
  if (parameter.key == "search.max_attempts") return &max_attempts_;
  return parameter.key == "search.max_inspections" ? &max_inspections_ : nullptr;
}

bool EquivalentValues::allows(const Parameter& parameter, const ParameterValue& value) const {
  return concerns(parameter) && (!searched_ || range_of(parameter)->contains(std::get<double>(value)));
}

}  // namespace lastseen
