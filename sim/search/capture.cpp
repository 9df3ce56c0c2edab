#include "search/capture.h"

namespace lastseen {
namespace {

std::optional<Vec3> velocity_between(const Context& context, const Sighting& earlier, const Sighting& later,
                                     double stretch) {
  constexpr double kMaxGapInIntervals = 2.1;
  const SearchSettings& settings = context.preset.search;
  const Clock& clock = context.squad.clock;
  const Tick gap = later.tick - earlier.tick;
  const Tick max_gap = std::min(clock.ticks(settings.motion_max_gap_s),
                                clock.interval(kMaxGapInIntervals * stretch * context.preset.perception.interval_s));
  const Vec3 moved = horizontal(later.feet - earlier.feet);
  const Vec3 velocity = moved / clock.seconds(gap);
  if (gap > max_gap || length(moved) <= kRounding || length(moved) < settings.motion_min_displacement_m - kRounding ||
      length(velocity) > settings.motion_max_speed_mps + kRounding) {
    return std::nullopt;
  }
  return velocity;
}

}  // namespace

Capture capture_sighting(const Context& context, const Sighting& last, const std::optional<Sighting>& previous,
                         double stretch, double own_yaw_deg) {
  Capture capture{last.target, last.tick, last.feet, last.eye, std::nullopt, own_yaw_deg};
  if (previous) capture.velocity = velocity_between(context, *previous, last, stretch);
  if (capture.velocity) {
    capture.axis_yaw_deg = yaw_of(*capture.velocity);
  } else if (horizontal_distance(last.feet, last.eye) > kRounding) {
    capture.axis_yaw_deg = yaw_of(last.feet - last.eye);
  }
  return capture;
}

Vec3 extrapolate(const Capture& capture, const SearchSettings& settings) {
  if (!capture.velocity) return capture.anchor;
  const Vec3 offset = *capture.velocity * settings.extrapolation_s;
  return capture.anchor + (length(offset) > settings.radius_m ? normalized(offset) * settings.radius_m : offset);
}

}  // namespace lastseen
