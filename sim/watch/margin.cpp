#include "watch/margin.h"

#include "core/lists.h"

namespace lastseen {

Preset widened(Preset preset, const Widening& by) {
  PerceptionSettings& senses = preset.perception;
  const auto open_up = [&](double& angle_deg, double most_deg) {
    if (angle_deg > 0) angle_deg = std::min(most_deg, angle_deg + by.angle_deg);
  };
  for (double* range_m :
       {&senses.sight_range_m, &senses.lose_sight_range_m, &senses.hearing_range_m, &senses.touch_range_m})
    *range_m *= 1 + by.reach;
  open_up(senses.fov_deg, 360);
  open_up(senses.vertical_fov_deg, 180);
  for (Zone& zone : senses.zones) {
    zone.range_m *= 1 + by.reach;
    zone.least_range_m *= 1 + by.reach;
    open_up(zone.fov_deg, 360);
  }
  senses.sight_width_m += by.width_m;
  if (senses.touch_range_m > 0) senses.touch_range_m += by.width_m;
  if (by.whole_body) {
    for (const double share : {1.0, 0.5, 0.0}) add_once(senses.sight_points, share);
  }
  return preset;
}

}  // namespace lastseen
