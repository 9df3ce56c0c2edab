#include "study/sweep/findings.h"

#include <fmt/format.h>

#include <numeric>

#include "io/text/text.h"

namespace lastseen {
namespace {

constexpr std::array<std::pair<StopReason, std::string_view>, 6> kLimits{
    {{StopReason::EvidenceExpired, "perception.retention_s"},
     {StopReason::TimeLimit, "search.max_time_s"},
     {StopReason::InspectionLimit, "search.max_inspections"},
     {StopReason::AttemptLimit, "search.max_attempts"},
     {StopReason::TravelLimit, "search.max_travel_m"},
     {StopReason::NoUsefulViewpoint, "search.min_gain"}}};

double count_of(std::span<const double> stop_reasons, StopReason reason) {
  return stop_reasons[static_cast<size_t>(reason)];
}

}  // namespace

std::string commonest_limit(std::span<const double> stop_reasons) {
  const auto& [reason, key] =
      *std::ranges::max_element(kLimits, {}, [&](const auto& limit) { return count_of(stop_reasons, limit.first); });
  if (count_of(stop_reasons, reason) == 0) return {};
  const double failed =
      std::accumulate(stop_reasons.begin(), stop_reasons.end(), 0.0) - count_of(stop_reasons, StopReason::Reacquired);
  // That one stop has several causes, and some strategies have no gain.
  return fmt::format("{:.0f}% of the searches that find nobody stop at {} ({})",
                     100 * count_of(stop_reasons, reason) / failed, name_of(reason),
                     reason == StopReason::NoUsefulViewpoint ? "nothing new to see within their limits" : key);
}

std::string idle_seeds_warning(int seeds) {
  return fmt::format("--seeds {} adds no evidence: nothing in these presets is random, so each scenario counts once",
                     seeds);
}

Findings::Findings(const Manifest& manifest)
    : manifest_(manifest),
      design_(manifest.request.axes, manifest.request.samples, manifest.request.importance, manifest.request.seed),
      responses_(manifest.preset_labels.size()) {}

void Findings::add(const PointResult& point) {
  digests_.push_back(point.digest);
  if (design_.importance()) {
    responses_[point.point % responses_.size()].push_back(
        point.measured.front().value.value_or(std::numeric_limits<double>::quiet_NaN()));
  }
  if (!point.error.empty()) {
    if (invalid_++ == 0) first_error_ = fmt::format("point {}: {}", point.point, point.error);
    return;
  }
  random_ = random_ || point.random;
  if (const auto text = stranded_warning(point.rates); text && point.rates[kStrandRate].value > most_stranded_.first)
    most_stranded_ = {*point.rates[kStrandRate].value, fmt::format("at point {}, {}", point.point, *text)};
  for (const PointResult::Mask& mask : point.masks) masks_.try_emplace(mask.key, mask.limit_key);
  for (size_t reason = 0; reason < stop_reasons_.size(); ++reason) stop_reasons_[reason] += point.stop_reasons[reason];
}

std::vector<AxisImportance> Findings::importance() const {
  std::vector<AxisImportance> all;
  for (size_t preset = 0; design_.importance() && preset < responses_.size(); ++preset) {
    const auto first = std::ssize(all);
    for (size_t axis = 0; axis < design_.axes().size(); ++axis) {
      all.push_back({manifest_.preset_labels[preset], design_.axes()[axis].name(),
                     estimate_indices(responses_[preset], design_.axes().size(), axis)});
    }
    std::ranges::stable_sort(all.begin() + first, all.end(), std::greater(),
                             [](const AxisImportance& each) { return each.indices.total.value.value_or(0); });
  }
  return all;
}

bool Findings::changed_nothing(size_t axis) const {
  const size_t presets = responses_.size();
  const size_t length = design_.axes()[axis].length();
  if (length == 1) return false;
  const size_t step = presets * (design_.importance() ? axis + 2 : design_.stride(axis));
  const size_t along = design_.importance() ? 2 : length;
  bool compared = false;
  for (size_t point = 0; point < digests_.size(); ++point) {
    const size_t place =
        design_.importance() ? point / presets % saltelli_block(design_.axes().size()) : point / step % length;
    if (place != 0) continue;
    std::uint64_t seen = 0;
    for (size_t taken = 0; taken < along; ++taken) {
      const std::uint64_t digest = digests_[point + taken * step];
      if (digest == 0) continue;
      if (seen != 0 && digest != seen) return false;
      compared = compared || seen != 0;
      seen = digest;
    }
  }
  return compared;
}

std::string Findings::why_idle(const VariedAxis& axis) const {
  for (const VariedKey& key : axis.keys) {
    const auto mask = masks_.find(std::string(key.parameter->key));
    if (mask != masks_.end()) return fmt::format("it is masked by {}", mask->second);
  }
  const Parameter& parameter = *axis.keys.front().parameter;
  const auto* own = find_item(kLimits, parameter.key, [](const auto& limit) { return limit.second; });
  if (parameter.group() != "search" && own == nullptr) return "no scenario brings it into play";
  if (std::ranges::all_of(stop_reasons_, [](double count) { return count == 0; })) return "no run has a search";
  const std::string limit = commonest_limit(stop_reasons_);
  if (own != nullptr && count_of(stop_reasons_, own->first) == 0)
    return "no search reaches this limit" + (limit.empty() ? "" : "; " + limit);
  return limit.empty() ? "no scenario brings it into play" : limit;
}

std::vector<std::string> Findings::warnings(const CheckpointEnd& end) const {
  std::vector<std::string> warnings;
  for (size_t number = 0; number < design_.axes().size(); ++number) {
    const VariedAxis& axis = design_.axes()[number];
    const bool tried_alone = axis.is_range() && !design_.importance();
    if (tried_alone ? contains(end.idle_axes, axis.name()) : changed_nothing(number)) {
      warnings.push_back(fmt::format("{} changed nothing{}: {}", axis.name(),
                                     tried_alone ? " where it was tried alone" : "", why_idle(axis)));
    }
  }
  if (invalid_ > 0) {
    warnings.push_back(fmt::format("{} of {} {}, as {}", invalid_, counted(digests_.size(), "point"),
                                   invalid_ == 1 ? "is not a valid preset" : "are not valid presets", first_error_));
  }
  if (most_stranded_.first > 0) warnings.push_back(most_stranded_.second);
  if (manifest_.request.seeds > 1 && !random_) warnings.push_back(idle_seeds_warning(manifest_.request.seeds));
  if (const double cut_short = count_of(stop_reasons_, StopReason::RunEnded); cut_short > 0) {
    warnings.push_back(fmt::format("{} ended during a search (RunEnded), which find_rate leaves out; raise duration_s",
                                   counted(std::ceil(cut_short), "run")));
  }
  return warnings;
}

}  // namespace lastseen
