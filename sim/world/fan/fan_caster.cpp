#include "world/fan/fan_caster.h"

#include "world/crossing.h"

namespace lastseen {

RaySet FanCaster::past_occluders(const Fan& fan, RaySet rays, const FanTarget& to, Blocks blocks,
                                 Occluders& occluders) {
  if ((rays & ~occluders.lately_clear) == 0) return rays;
  const Geometry& geometry = level_.geometry();
  const auto try_one = [&](unsigned index) {
    const Triangle& triangle = geometry.triangles[index];
    const RaySet blocked = kernels_.crossing(fan, rays, to, triangle);
    if (blocked == 0 || !stops(geometry.objects[static_cast<size_t>(triangle.object)], blocks)) return;
    rays &= ~blocked;
    occluders.lately_clear &= ~blocked;
    // This leaves those that are yet to be tried where they are.
    occluders.note(index);
    last_occluder_ = index;
  };
  const std::optional<unsigned> neighbours = last_occluder_;
  for (size_t index = 0; index < occluders.size() && rays != 0; ++index) try_one(occluders[index]);
  if (rays != 0 && neighbours && !occluders.holds(*neighbours)) try_one(*neighbours);
  return rays;
}

RaySet FanCaster::clear(const Fan& fan, RaySet rays, const FanTarget& to, Blocks blocks, Occluders& occluders) {
  if (rays == 0) return 0;
  const RaySet unblocked = level_.unblocked(fan, rays, to, blocks, kernels_, occluders);
  occluders.lately_clear = (occluders.lately_clear & ~rays) | unblocked;
  if (unblocked != rays) last_occluder_ = occluders[0];
  return unblocked;
}

}  // namespace lastseen
