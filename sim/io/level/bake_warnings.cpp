#include "io/level/bake_warnings.h"

#include <fmt/format.h>

#include "core/angles.h"
#include "io/text/diagnostics.h"
#include "io/text/text.h"
#include "world/crossing.h"

namespace lastseen {
namespace {

std::string dropped_text(const Geometry& geometry, const DroppedGround& dropped, Frame frame) {
  if (dropped.limit == DroppedGround::Limit::Layers) {
    return fmt::format(
        "the ground at {} and above it is not walkable, as a navmesh holds only {} floors over one another; list the "
        "floors that are not played under 'ignore'",
        position_text(dropped.at, frame), kMostLayers);
  }
  const Triangle& lowest = geometry.triangles.at(dropped.lowest_triangle);
  return fmt::format(
      "the ground of {} at {} is not walkable, as {} lies {} m below it and a navmesh spans only 400 m of height at "
      "one place; list whichever is not played, such as a kill plane or a sky, under 'ignore'",
      in_quotes(geometry.object_of(geometry.triangles.at(dropped.triangle)).name), position_text(dropped.at, frame),
      in_quotes(geometry.object_of(lowest).name), grouped(dropped.at.y - bounds_of(lowest).min.y));
}

/// A mountain's slopes face all ways, but those of a tilted floor face one.
std::optional<std::string> tilt_text(const World& world, Frame frame) {
  const Geometry& geometry = world.level().geometry();
  const double least_y = least_floor_normal_y(world.navmesh().settings());
  const double wall_y = cos_deg(75);
  double flat_m2 = 0;
  double steep_m2 = 0;
  Vec3 steep_sum;
  const Triangle* largest = nullptr;
  for (const Triangle& triangle : geometry.triangles) {
    const Vec3 normal = triangle.normal() / 2;
    const double area_m2 = length(normal);
    if (normal.y >= least_y * area_m2) flat_m2 += area_m2;
    if (normal.y >= least_y * area_m2 || normal.y < wall_y * area_m2) continue;
    steep_m2 += area_m2;
    steep_sum = steep_sum + normal;
    if (largest == nullptr || 2 * area_m2 > length(largest->normal())) largest = &triangle;
  }
  if (largest == nullptr || steep_m2 < 3 * flat_m2 || length(steep_sum) < 0.9 * steep_m2) return std::nullopt;
  return fmt::format(
      "little is walkable: {} m² of floor, such as {} at {}, is tilted by {:.0f}°, more than body.slope_deg allows; if "
      "the level was turned on export, export it upright",
      grouped(steep_m2), in_quotes(geometry.object_of(*largest).name),
      position_text(bounds_of(*largest).centre(), frame), acos_deg(normalized(steep_sum).y));
}

}  // namespace

std::map<std::string, std::string> bake_warnings(World& world, Frame frame) {
  const Geometry& geometry = world.level().geometry();
  std::map<std::string, std::string> warnings;
  for (const DroppedGround& dropped : world.navmesh().dropped())
    warnings[fmt::format("dropped {}", static_cast<int>(dropped.limit))] = dropped_text(geometry, dropped, frame);
  if (const auto shattered = shattered_ground_warning(world, frame)) warnings["shattered"] = *shattered;
  if (auto tilt = tilt_text(world, frame)) warnings["tilted"] = std::move(*tilt);
  for (size_t index = 0; index < geometry.links.size(); ++index) {
    for (const auto& [key, at] : {std::pair("to", geometry.links[index].to), {"from", geometry.links[index].from}}) {
      if (world.ground_at(at)) continue;
      warnings[fmt::format("link {:04}", index)] =
          fmt::format("link {} cannot be used, as its '{}' has no walkable ground at {}{}", index + 1, key,
                      position_text(at, frame), nearest_ground_hint(world, at, frame));
    }
  }
  return warnings;
}

std::string nearest_ground_hint(World& world, Vec3 at, Frame frame,
                                const std::function<bool(const Ground&)>& reachable) {
  const std::optional<Ground> nearest = world.nearest_ground(at, kInfinity, reachable);
  if (!nearest) return "";
  return fmt::format("; the nearest {} ground is at {}", reachable ? "reachable" : "walkable",
                     position_text(nearest->at, frame));
}

}  // namespace lastseen
