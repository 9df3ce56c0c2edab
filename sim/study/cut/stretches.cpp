#include "study/cut/stretches.h"

#include <algorithm>

#include "core/vec3.h"

namespace lastseen {
namespace {

/// So that a run which detects a little later than the game is seen to be late, and not to miss.
constexpr double kAfterDetectionS = 3;
constexpr double kShortestPieceS = 1;

bool is_detected(const Timeline::value_type& moment) { return moment.second; }

}  // namespace

Stretch whole_of(const Timeline& timeline) {
  return {timeline.begin()->first, timeline.rbegin()->first, std::ranges::any_of(timeline, is_detected)};
}

std::vector<Stretch> stretches_of(const Timeline& timeline, double longest_s, double& passed_over_s) {
  std::vector<Stretch> stretches;
  const auto end = timeline.end();
  for (auto rest = timeline.begin(); rest != end;) {
    const auto start = std::find_if_not(rest, end, is_detected);
    passed_over_s += (start != end ? start : std::prev(end))->first - rest->first;
    if (start == end) break;
    auto past = timeline.upper_bound(start->first + longest_s + kRounding);
    const auto detection = std::find_if(start, past, is_detected);
    const bool has_detection = detection != past;
    if (has_detection) past = timeline.upper_bound(detection->first + kAfterDetectionS + kRounding);
    const auto last = std::prev(past);
    if (has_detection || last->first - start->first >= std::min(longest_s / 2, kShortestPieceS))
      stretches.push_back({start->first, last->first, has_detection});
    rest = past == end || last == start ? past : last;
  }
  return stretches;
}

}  // namespace lastseen
