#include "io/level/mesh_advice.h"

#include <fmt/format.h>

#include <map>

#include "core/lists.h"
#include "io/text/diagnostics.h"
#include "io/text/text.h"
#include "world/crossing.h"

namespace lastseen {
namespace {

constexpr double kSuspectAboveM = 1000;
constexpr double kSuspectBelowM = 2;

double across_m(const Box& box) { return box.empty() ? 0 : std::max({box.size().x, box.size().y, box.size().z}); }

/// The area of the faces that look roughly this way.
double area_facing(const Level& level, Vec3 direction) {
  double area_m2 = 0;
  for (const Triangle& triangle : level.geometry().triangles) {
    if (dot(normalized(triangle.normal()), direction) > 0.7) area_m2 += length(triangle.normal()) / 2;
  }
  return area_m2;
}

bool looks_z_up(const Level& level) {
  const Vec3 size = level.bounds().size();
  return size.y > 1.5 * size.z && area_facing(level, {0, 0, 1}) > area_facing(level, {0, 1, 0});
}

/// Most faces of a level in metres, however large, have an edge that is shorter than this.
bool is_coarse(const auto& triangles) {
  constexpr double kLongEdgeM = 8;
  std::ptrdiff_t balance = 0;
  for (const Triangle& triangle : triangles) {
    const auto& [a, b, c] = triangle.corners;
    balance += std::min({distance(a, b), distance(b, c), distance(c, a)}) > kLongEdgeM ? 1 : -1;
  }
  return balance > 0;
}

/// The mean height of the largest island.
double main_height_m(const NavMesh& navmesh) {
  std::map<int, std::pair<double, double>> sums;
  for (const WalkablePolygon& polygon : navmesh.polygons()) {
    auto& [area_m2, volume_m3] = sums[polygon.island];
    area_m2 += polygon.area_m2;
    volume_m3 += polygon.area_m2 * centre_of(polygon).y;
  }
  const auto largest = std::ranges::max_element(sums, {}, [](const auto& entry) { return entry.second; });
  return largest != sums.end() ? largest->second.second / largest->second.first : kInfinity;
}

/// Tries it. Ground that appears over the present one is the top of a ceiling.
bool is_mended_by_flipping(const World& world) {
  constexpr double kLeastCeilingM = 1.5;
  Geometry geometry = world.level().geometry();
  std::ranges::for_each(geometry.triangles, &Triangle::flip);
  const Level flipped(std::move(geometry));
  const BakeSettings& body = world.navmesh().settings();
  const NavMesh navmesh(flipped, body, bake_navmesh(flipped, body, 1));
  return navmesh.area_m2() > 1.5 * world.navmesh().area_m2() &&
         main_height_m(navmesh) < main_height_m(world.navmesh()) + kLeastCeilingM;
}

}  // namespace

std::optional<Backdrops> backdrops_of(const Level& level) {
  constexpr size_t kMostBackdrops = 5;
  constexpr double kLowestSkyM = 100;
  const auto is_huge = [](const Box& box) { return across_m(box) > kSuspectAboveM || box.size().y > kLowestSkyM; };
  if (!is_huge(level.bounds())) return std::nullopt;
  const Geometry& geometry = level.geometry();
  std::map<std::string, Box> huge;
  for (const Triangle& triangle : geometry.triangles)
    huge[geometry.object_of(triangle).name].include_all(triangle.corners);
  std::erase_if(huge, [&](const auto& entry) { return !is_huge(entry.second); });
  std::vector<Triangle> rest = geometry.triangles;
  std::erase_if(rest, [&](const Triangle& triangle) { return huge.contains(geometry.object_of(triangle).name); });
  Box played;
  double floor_m2 = 0;
  for (const Triangle& triangle : rest) {
    played.include_all(triangle.corners);
    floor_m2 += std::max(0.0, triangle.normal().y / 2);
  }
  const double most_m = std::min(kSuspectAboveM, std::max(level.bounds().size().x, level.bounds().size().z) / 3);
  if (rest.empty() || huge.size() > kMostBackdrops || across_m(played) > most_m || is_coarse(rest) ||
      floor_m2 < std::max(50.0, played.size().x * played.size().z / 4))
    return std::nullopt;
  return Backdrops{mapped(huge, [](const auto& entry) { return entry.first; }), played};
}

bool is_of_doubtful_scale(const Level& level) {
  const Geometry& geometry = level.geometry();
  return across_m(level.bounds()) > kSuspectAboveM && geometry.has_unstated_unit && is_coarse(geometry.triangles) &&
         !backdrops_of(level);
}

std::optional<std::string> size_advice(const Level& level) {
  const double size_m = across_m(level.bounds());
  if (const std::optional<Backdrops> backdrops = backdrops_of(level)) {
    return fmt::format("the level is {} m across only because of {}; if that is a sky or a backdrop, add ignore: [{}]",
                       grouped(size_m), listed(mapped(backdrops->names, in_quotes)),
                       join(mapped(backdrops->names, yaml_string), ", "));
  }
  if (!is_of_doubtful_scale(level)) return std::nullopt;
  std::vector<std::string> readings;
  for (const auto& [unit, scale] :
       {std::pair{"centimetres", 0.01}, {"inches", 0.0254}, {"Quake's units", 0.03125}, {"millimetres", 0.001}}) {
    if (size_m * scale >= 2 * kSuspectBelowM && (size_m * scale <= kSuspectAboveM || readings.empty()))
      readings.push_back(fmt::format("{} m in {} ('scale: {}')", grouped(size_m * scale), unit, scale));
  }
  return fmt::format(
      "the level is {} m across, which would take minutes to bake, and its mesh does not seem to be in "
      "metres. It would be {}. If it is in metres, set 'scale: 1'",
      grouped(size_m), listed(readings));
}

std::vector<std::string> shape_warnings(const Level& level) {
  std::vector<std::string> warnings;
  if (std::optional<std::string> advice = size_advice(level)) warnings.push_back(std::move(*advice));
  if (level.geometry().nodes.empty()) return warnings;
  if (const double size_m = across_m(level.bounds()); size_m < kSuspectBelowM && level.geometry().has_unstated_unit) {
    warnings.push_back(
        fmt::format("the level is only {:.2g} m across; if its mesh was shrunk on export, set 'scale: 100'", size_m));
  }
  if (looks_z_up(level)) {
    warnings.emplace_back(
        "the level seems to lie on its side; if its mesh is Z-up, set 'mesh_frame: blender' (or unreal, or source)");
  }
  return warnings;
}

std::optional<std::string> ground_warning(const World& world) {
  const Level& level = world.level();
  const bool has_mesh = !level.geometry().nodes.empty();
  const double walkable_m2 = world.navmesh().area_m2();
  const double down_m2 = area_facing(level, {0, -1, 0});
  const bool is_little = down_m2 > 1.5 * area_facing(level, {0, 1, 0}) || walkable_m2 < down_m2 / 50;
  if (walkable_m2 == 0 && has_mesh && looks_z_up(level))
    return "nothing is walkable, most likely because the mesh is Z-up";
  if (is_little && has_mesh && is_mended_by_flipping(world)) {
    return fmt::format(
        "{} is walkable, as the floors face down; set 'flip_faces: true', or take that key out if it is set",
        walkable_m2 > 0 ? fmt::format("only {} m²", grouped(walkable_m2)) : "nothing");
  }
  if (walkable_m2 > 0) return std::nullopt;
  return fmt::format("nothing is walkable: no floor is flat, wide and clear enough for the body{}",
                     has_mesh ? "; check 'scale', and 'mesh_frame' if the mesh is Z-up" : "");
}

}  // namespace lastseen
