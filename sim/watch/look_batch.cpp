#include "watch/look_batch.h"

#include "core/sight_shape.h"

namespace lastseen {
namespace {

bool sees_alike(const Look& a, const Look& b) {
  return a.sensor.eye == b.sensor.eye && a.sensor.facing == b.sensor.facing && a.doors == b.doors &&
         a.sensor.pitch.degrees == b.sensor.pitch.degrees && a.sensor.factors.sight == b.sensor.factors.sight &&
         a.sensor.alerted == b.sensor.alerted;
}

}  // namespace

std::vector<LookBatch> batches_of(const Watcher& watcher) {
  const std::span looks(watcher.looks);
  if (looks.empty()) return {};
  const SightShape shape(watcher.preset->perception);
  std::vector<LookBatch> batches;
  for (size_t first = 0; first < looks.size(); first += kFanWidth) {
    LookBatch& batch = batches.emplace_back(LookBatch{looks.subspan(first, std::min(kFanWidth, looks.size() - first))});
    for (size_t ray = 0; ray < batch.looks.size(); ++ray) {
      const Look& look = batch.looks[ray];
      batch.bounds.include(look.sensor.eye);
      batch.bounds.include(look.sensor.feet);
      const OuterCone cone = shape.outer_cone(look.sensor.facing, look.sensor.pitch);
      batch.fan.eyes.set(ray, look.sensor.eye);
      batch.fan.axes.set(ray, cone.axis);
      batch.fan.cosine = cone.cosine;
      batch.fan.level = cone.level;
      batch.sharpest_sight = std::max(batch.sharpest_sight, look.sensor.factors.sight);
      if (first + ray == 0 || !sees_alike(looks[first + ray - 1], look)) batch.fresh |= 1U << ray;
      if (look.sensor.alerted) batch.alerted |= 1U << ray;
    }
  }
  return batches;
}

}  // namespace lastseen
