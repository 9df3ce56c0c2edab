#include "io/level/features.h"

#include <fmt/format.h>

namespace lastseen {
namespace {

std::optional<Box> box_of(const BoxSpec& box, const Values& values) {
  return box.min && box.max ? box_between(*box.min, *box.max, box.max.node().place, values) : std::nullopt;
}

void add_boxes(Geometry& geometry, const LevelSpec& level, NameRules& rules, const Values& values) {
  int number = 0;
  for (const Key<BoxSpec>& spec : *level.boxes) {
    const std::optional<Box> box = box_of(*spec, values);
    const auto object =
        rules.object_for(spec->name.value_or(fmt::format("box {}", ++number)), {&*spec->name, spec->name ? 1U : 0U});
    if (box && object) geometry.add_box(*box, geometry.add_object(*object));
  }
}

}  // namespace

void add_features(Geometry& geometry, const LevelSpec& level, NameRules& rules, const Values& values) {
  constexpr double kShortestLinkM = 0.1;
  add_boxes(geometry, level, rules, values);
  for (const Key<DoorSpec>& door : *level.doors) {
    if (door->name && std::ranges::count(geometry.doors, *door->name, &Door::id) > 0)
      values.error(door->name.node().place, "the door id {} is used twice", in_quotes(*door->name));
    geometry.doors.push_back({*door->name, box_of(*door, values).value_or(Box{}), door->open.value_or(true)});
  }
  for (const Key<VolumeSpec>& volume : *level.volumes) {
    geometry.volumes.push_back({volume->name.value_or(fmt::format("volume {}", geometry.volumes.size() + 1)),
                                box_of(*volume, values).value_or(Box{}), *volume->depth_m, *volume->when});
  }
  for (const Key<AreaSpec>& area : *level.areas) {
    geometry.areas.push_back({area->name.value_or(fmt::format("area {}", geometry.areas.size() + 1)),
                              box_of(*area, values).value_or(Box{}), area->visibility.value_or(1),
                              area->noise.value_or(1)});
    if (!area->visibility.given() && !area->noise.given())
      values.diagnostics().warn(area.node().place, "this area has no effect without 'visibility' or 'noise'");
  }
  for (const Key<LinkSpec>& spec : *level.links) {
    const Link link{to_native(values.frame(), *spec->from), to_native(values.frame(), *spec->to), *spec->both_ways,
                    spec->time_s.optional(), *spec->users};
    if (spec->from && spec->to && distance(link.from, link.to) < kShortestLinkM)
      values.error(spec.node().place, "a link's 'from' and 'to' must be at least {} m apart", kShortestLinkM);
    geometry.links.push_back(link);
  }
}

std::optional<Box> box_between(Vec3 min, Vec3 max, const SourceLocation& max_place, const Values& values) {
  const Vec3 size = max - min;
  const int flat_axes = (size.x == 0 ? 1 : 0) + (size.y == 0 ? 1 : 0) + (size.z == 0 ? 1 : 0);
  if (size.x < 0 || size.y < 0 || size.z < 0 || flat_axes > 1) {
    values.error(max_place, "max must be above min on every axis, or equal on one for a sheet");
    return std::nullopt;
  }
  Box box;
  box.include(to_native(values.frame(), min));
  box.include(to_native(values.frame(), max));
  return box;
}

}  // namespace lastseen
