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

std::vector<Mover::Keyframe> keyframes_of(const List<MoverPointSpec>& path, const Values& values) {
  double speed_mps = 1;
  // The point before the first is the last.
  for (const Key<MoverPointSpec>& point : *path) point->speed_mps.copy_to(speed_mps);
  path->front()->speed_mps.copy_to(speed_mps);
  std::vector<Mover::Keyframe> keys{{0, to_native(values.frame(), *path->front()->offset)}};
  for (size_t index = 0; index < path->size(); ++index) {
    if (const double wait_s = *(*path)[index]->wait_s; wait_s > 0)
      keys.push_back({keys.back().t + wait_s, keys.back().offset});
    const MoverPointSpec& next = *(*path)[(index + 1) % path->size()];
    next.speed_mps.copy_to(speed_mps);
    const Vec3 offset = to_native(values.frame(), *next.offset);
    if (offset != keys.back().offset)
      keys.push_back({keys.back().t + distance(keys.back().offset, offset) / speed_mps, offset});
  }
  if (std::ranges::all_of(keys, [&](const Mover::Keyframe& key) { return key.offset == keys.front().offset; })) {
    values.diagnostics().warn(path.node().place, "this mover never moves; give its path a second offset");
    keys.resize(1);
  }
  // A search goes through each keyframe of each loop.
  constexpr double kMostPerS = 10;
  if (const double least_s = static_cast<double>(keys.size() - 1) / kMostPerS; keys.back().t < least_s) {
    values.error(path.node().place,
                 "one loop of this path takes {:.3g} s, and its {} moves and waits need at least {} s; lower speed_mps",
                 keys.back().t, keys.size() - 1, least_s);
  }
  return keys;
}

}  // namespace

void add_features(Geometry& geometry, const LevelSpec& level, NameRules& rules, const Values& values) {
  constexpr double kShortestLinkM = 0.1;
  add_boxes(geometry, level, rules, values);
  for (const Key<DoorSpec>& door : *level.doors) {
    if (door->name && std::ranges::count(geometry.doors, *door->name, &Door::id) > 0)
      values.error(door->name.node().place, "the door id {} is used twice", in_quotes(*door->name));
    geometry.doors.push_back({*door->name, box_of(*door, values).value_or(Box{}), door->open.value_or(true),
                              *door->opened_by, door->open_s.value_or(Door{}.open_s), door->closes_after_s.optional(),
                              *door->loudness});
    if (geometry.doors.back().moves_by_itself() && !door->open.given()) {
      values.diagnostics().warn(
          door.node().place,
          "this door is open at the start, and stays so until an action moves it; write 'open: false' for a shut one");
    }
  }
  for (const Key<MoverSpec>& mover : *level.movers) {
    if (mover->name && contains(geometry.movers, *mover->name, &Mover::id))
      values.error(mover->name.node().place, "the mover id {} is used twice", in_quotes(*mover->name));
    geometry.movers.push_back({*mover->name, box_of(*mover, values).value_or(Box{}), *mover->when});
    if (mover->path && !mover->path.faulty()) geometry.movers.back().set_path(keyframes_of(mover->path, values));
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
