#pragma once

#include "core/level_queries.h"
#include "core/zone.h"
#include "world/geometry.h"

namespace lastseen {

/// Whether a volume or a mover with this `when` stops such a ray.
inline bool hides_from(Volume::When when, Blocks blocks) {
  return blocks != Blocks::Walking && when != (blocks == Blocks::Sight ? Volume::When::Alerted : Volume::When::Calm);
}

/// The first that blocks a ray at that time; null if none does. One that has run over either end of it hides nothing.
const Mover* blocking_mover(std::span<const Mover> movers, double t, Vec3 from, Vec3 to, Blocks blocks);

/// Where feet bring a body of this radius into the box.
inline Box ground_taken_by(const Box& box, double radius_m) {
  // From a knee to a chest, so that what hangs overhead is in nobody's way.
  return {box.min - Vec3{radius_m, 1.3, radius_m}, box.max + Vec3{radius_m, -0.3, radius_m}};
}

/// When, between the two times, the mover meets a body that goes evenly from one point to the other. By time.
std::vector<Range> times_in_the_way(const Mover& mover, double radius_m, Vec3 from, Vec3 to, Range times);

}  // namespace lastseen
