#include "world/geometry.h"

#include <bit>

#include "core/random.h"

namespace lastseen {

Vec3 Mover::offset_at(double t) const {
  if (loop_s() == 0) return path.front().offset;
  t -= std::floor(t / loop_s()) * loop_s();
  const auto to = std::ranges::upper_bound(path.begin() + 1, path.end() - 1, t, {}, &Keyframe::t);
  const Keyframe& from = *std::prev(to);
  return lerp(from.offset, to->offset, (t - from.t) / std::max(to->t - from.t, kRounding));
}

void Mover::set_path(std::vector<Keyframe> keys) {
  path = std::move(keys);
  swept = {};
  for (const Keyframe& key : path) swept.include_all(std::array{box.min + key.offset, box.max + key.offset});
}

void Geometry::set_exposure(size_t area, Exposure exposure, Lighting& lighting) const {
  for (size_t each = lighting.size(); each < areas.size(); ++each) lighting.push_back(exposure_of(each, {}));
  lighting[area] = exposure;
}

Exposure Geometry::exposure_at(Vec3 feet, const Lighting& lighting) const {
  // So that no heap of overlapping areas can overflow.
  constexpr double kLargestFactor = 1e6;
  Exposure exposure;
  for (size_t index = 0; index < areas.size(); ++index) {
    if (!areas[index].holds(feet)) continue;
    const Exposure area = exposure_of(index, lighting);
    exposure = {std::min(exposure.visibility * area.visibility, kLargestFactor),
                std::min(exposure.noise * area.noise, kLargestFactor)};
  }
  return exposure;
}

int Geometry::add_object(LevelObject object) {
  objects.push_back(std::move(object));
  return static_cast<int>(objects.size()) - 1;
}

void Geometry::add_triangle(const Triangle& triangle) {
  constexpr double kLeastDoubleAreaM2 = 1e-12;
  if (length(triangle.normal()) > kLeastDoubleAreaM2) triangles.push_back(triangle);
}

void Geometry::add_box(const Box& box, int object) {
  // A corner's bits choose the maximum along x, y and z.
  const auto corner = [&](unsigned bits) {
    return Vec3{(bits & 1U) != 0 ? box.max.x : box.min.x, (bits & 2U) != 0 ? box.max.y : box.min.y,
                (bits & 4U) != 0 ? box.max.z : box.min.z};
  };
  constexpr std::array<std::array<unsigned, 4>, 6> kFaces{
      {{2, 6, 7, 3}, {0, 1, 5, 4}, {0, 4, 6, 2}, {1, 3, 7, 5}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
  for (const auto& face : kFaces) {
    add_triangle({{corner(face[0]), corner(face[1]), corner(face[2])}, object});
    add_triangle({{corner(face[0]), corner(face[2]), corner(face[3])}, object});
  }
}

std::uint64_t Geometry::fingerprint() const {
  std::uint64_t hash = 0;
  const auto add = [&](double value) { hash = mix(hash, std::bit_cast<std::uint64_t>(value + 0.0)); };
  const auto add_points = [&](std::initializer_list<Vec3> points) {
    for (const Vec3& point : points) {
      for (const double axis : {point.x, point.y, point.z}) add(axis);
    }
  };
  for (const Triangle& triangle : triangles) {
    const LevelObject& object = object_of(triangle);
    add_points({triangle.corners[0], triangle.corners[1], triangle.corners[2]});
    add((object.see_through ? 1 : 0) + (object.see_through_alerted ? 2 : 0) + (object.walkable ? 0 : 4) +
        (object.walk_through ? 8 : 0));
  }
  for (const Door& door : doors) {
    add_points({door.box.min, door.box.max});
    add(door.open ? 1 : 0);
    // Stored fingerprints are of doors without these.
    if (!door.moves_by_itself() && door.open_s == Door{}.open_s && door.loudness == 0) continue;
    add_points({{static_cast<double>(door.opened_by), door.open_s, door.closes_after_s.value_or(-1)}});
    add(door.loudness);
  }
  for (const Volume& volume : volumes) {
    add_points({volume.box.min, volume.box.max});
    add(volume.depth_m);
    add(static_cast<double>(volume.when));
  }
  for (const Link& link : links) {
    add_points({link.from, link.to});
    add(link.time_s.value_or(0));
    add(2 * static_cast<double>(link.users) + (link.both_ways ? 1 : 0));
  }
  for (const Area& area : areas) {
    add_points({area.box.min, area.box.max});
    add(area.visibility);
    add(area.noise);
  }
  for (const Mover& mover : movers) {
    add_points({mover.box.min, mover.box.max});
    add(static_cast<double>(mover.when));
    for (const Mover::Keyframe& key : mover.path) add_points({{key.t}, key.offset});
  }
  return hash;
}

}  // namespace lastseen
