#include "study/generate/play_area.h"

#include "io/scenario/placement.h"

namespace lastseen {
namespace {

constexpr std::array kAxes{&Vec3::x, &Vec3::y, &Vec3::z};

/// Keeps the part where `depth` is not negative.
template <typename Depth>
std::vector<Vec3> cut(const std::vector<Vec3>& polygon, const Depth& depth) {
  std::vector<Vec3> kept;
  for (size_t index = 0; index < polygon.size(); ++index) {
    const Vec3 from = polygon[index];
    const Vec3 to = polygon[(index + 1) % polygon.size()];
    if (depth(from) >= 0) kept.push_back(from);
    if ((depth(from) >= 0) != (depth(to) >= 0)) kept.push_back(lerp(from, to, depth(from) / (depth(from) - depth(to))));
  }
  return kept;
}

std::vector<Vec3> clipped(std::vector<Vec3> polygon, const Box& box) {
  for (const auto axis : kAxes) {
    polygon = cut(polygon, [&](Vec3 corner) { return corner.*axis - box.min.*axis; });
    polygon = cut(polygon, [&](Vec3 corner) { return box.max.*axis - corner.*axis; });
  }
  return polygon;
}

double to_centimetres(double metres) { return std::round(metres * 100) / 100; }

}  // namespace

std::vector<PlayArea> PlayArea::all_in(const World& world, const Box& region) {
  std::vector<PlayArea> islands;
  for (int island = 0; island < world.island_count(kGuardsGround); ++island) islands.emplace_back(island, region);
  for (const WalkablePolygon& polygon : world.polygons(kGuardsGround))
    islands[static_cast<size_t>(polygon.island)].add(clipped(polygon.corners, region));
  std::erase_if(islands, [](const PlayArea& island) { return island.area_m2() == 0; });
  std::ranges::stable_sort(islands, std::greater(), &PlayArea::area_m2);
  return islands;
}

Box PlayArea::bounds() const {
  Box box;
  for (const Triangle& triangle : triangles_) box.include_all(triangle.corners);
  return box;
}

void PlayArea::add(const std::vector<Vec3>& polygon) {
  for (size_t corner = 2; corner < polygon.size(); ++corner) {
    const Triangle triangle{{polygon[0], polygon[corner - 1], polygon[corner]}};
    triangles_.push_back(triangle);
    area_up_to_m2_.push_back(area_m2() + std::abs(triangle.normal().y) / 2);
  }
}

std::optional<Ground> PlayArea::draw(World& world, double share, Random& random) const {
  const auto found = std::lower_bound(area_up_to_m2_.begin(), area_up_to_m2_.end() - 1, share * area_m2());
  const auto& [first, second, third] = triangles_[static_cast<size_t>(found - area_up_to_m2_.begin())].corners;
  const Vec3 on_far_edge = lerp(second, third, random.unit());
  return settle(world, lerp(first, on_far_edge, std::sqrt(random.unit())));
}

std::optional<Ground> PlayArea::settle(World& world, Vec3 point) const {
  const std::optional<Ground> near = world.project(point, 2);
  if (!near) return std::nullopt;
  const Vec3 named{to_centimetres(near->at.x), to_centimetres(near->at.y), to_centimetres(near->at.z)};
  // The floor lies a little under the navmesh, which is what the region cut.
  const auto within = [&](auto axis) {
    const double slack_m = axis == &Vec3::y ? 0.3 : 0;
    return named.*axis >= region_.min.*axis - slack_m && named.*axis <= region_.max.*axis;
  };
  if (!std::ranges::all_of(kAxes, within)) return std::nullopt;
  // From here on, as a scenario's reader will find it.
  const std::optional<Vec3> floor = floor_of_typed(world.level(), named);
  if (!floor || std::abs(floor->y - named.y) > 0.05 || world.inside_solid(raised(*floor, 0.05))) return std::nullopt;
  const std::optional<Ground> ground = world.ground_at(*floor);
  if (!ground || world.island_of(*ground, kGuardsGround) != island_) return std::nullopt;
  return Ground{{named.x, to_centimetres(floor->y), named.z}, ground->patch};
}

}  // namespace lastseen
