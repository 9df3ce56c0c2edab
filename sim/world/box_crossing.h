#pragma once

#include <optional>

#include "core/vec3.h"

namespace lastseen {

/// Where the line through a segment is in a box, as shares of the segment, which may lie outside 0 to 1.
struct BoxCrossing {
  double enter = -kInfinity;
  double leave = kInfinity;
  /// The axes of the two faces.
  Vec3 enter_normal;
  Vec3 leave_normal;
};

/// Whether, seen from above, the segment's own bounds keep more than `clearance_m` from the box. It needs no division.
inline bool is_clear_of(const Box& box, Vec3 from, Vec3 to, double clearance_m = 0) {
  return std::min(from.x, to.x) > box.max.x + clearance_m || std::max(from.x, to.x) < box.min.x - clearance_m ||
         std::min(from.z, to.z) > box.max.z + clearance_m || std::max(from.z, to.z) < box.min.z - clearance_m;
}

/// The slab test.
inline std::optional<BoxCrossing> cross_box(const Box& box, Vec3 from, Vec3 to) {
  BoxCrossing crossing;
  for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    const double run = to.*axis - from.*axis;
    const double low = box.min.*axis - from.*axis;
    const double high = box.max.*axis - from.*axis;
    if (run == 0) {
      if (low > 0 || high < 0) return std::nullopt;
      continue;
    }
    Vec3 ahead;
    ahead.*axis = run > 0 ? 1 : -1;
    if (const double enter = (run > 0 ? low : high) / run; enter > crossing.enter) {
      crossing.enter = enter;
      crossing.enter_normal = ahead * -1;
    }
    if (const double leave = (run > 0 ? high : low) / run; leave < crossing.leave) {
      crossing.leave = leave;
      crossing.leave_normal = ahead;
    }
  }
  return crossing.enter <= crossing.leave ? std::optional(crossing) : std::nullopt;
}

}  // namespace lastseen
