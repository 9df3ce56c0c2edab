#include "report/floor_plan/floor_plan.h"

#include <map>

#include "core/rounding.h"
#include "report/floor_plan/walls.h"

namespace lastseen {
namespace {

constexpr size_t kMostStoreys = 12;
constexpr double kMarginM = 5;

/// Ground over other ground, by the heights of the two polygons.
struct Overlap {
  double low_m = 0;
  double high_m = 0;
};

/// One for each cell and pair of layers.
std::vector<Overlap> find_overlaps(const std::vector<WalkablePolygon>& rising, const PlanRaster& raster) {
  constexpr double kLeastHeadroomM = 1;
  std::vector<double> below(raster.cells(), kInfinity);
  std::vector<Overlap> overlaps;
  for (const WalkablePolygon& polygon : rising) {
    const double height_m = centre_of(polygon).y;
    raster.cover(polygon, [&](size_t cell, Vec3 /*at*/) {
      if (height_m - below[cell] > kLeastHeadroomM) overlaps.push_back({below[cell], height_m});
      below[cell] = height_m;
    });
  }
  return overlaps;
}

/// The height that parts the most overlaps.
double best_cut_m(const std::vector<Overlap>& overlaps) {
  std::map<double, long> changes;
  for (const Overlap& overlap : overlaps) {
    ++changes[overlap.low_m];
    --changes[overlap.high_m];
  }
  long parted = 0;
  long most = 0;
  double cut_m = 0;
  for (auto change = changes.begin(); std::next(change) != changes.end(); ++change) {
    parted += change->second;
    if (parted > most) cut_m = (change->first + std::next(change)->first) / 2;
    most = std::max(most, parted);
  }
  return cut_m;
}

std::vector<double> find_cuts(const std::vector<WalkablePolygon>& rising, const PlanRaster& raster) {
  double area_m2 = 0;
  for (const WalkablePolygon& polygon : rising) area_m2 += polygon.area_m2;
  // The top of an arch or a shelf is not worth a storey.
  const double negligible_m2 = std::clamp(area_m2 / 100, 2.0, 50.0);
  std::vector<Overlap> overlaps = find_overlaps(rising, raster);
  std::vector<double> cuts;
  while (!overlaps.empty() && cuts.size() + 1 < kMostStoreys) {
    const double cut_m = best_cut_m(overlaps);
    const size_t parted =
        std::erase_if(overlaps, [&](const Overlap& each) { return each.low_m < cut_m && cut_m <= each.high_m; });
    if (static_cast<double>(parted) * raster.cell_m * raster.cell_m < negligible_m2) break;
    cuts.push_back(cut_m);
  }
  std::ranges::sort(cuts);
  return cuts;
}

double commonest_height_m(const std::vector<WalkablePolygon>& ground, const Level& level) {
  std::map<double, double> areas;
  for (const WalkablePolygon& polygon : ground) {
    const Vec3 centre = centre_of(polygon);
    areas[round_to_parts(level.floor(centre, 0.5, 1).value_or(centre).y, 100)] += polygon.area_m2;
  }
  const auto most = std::ranges::max_element(areas, {}, [](const auto& entry) { return entry.second; });
  return most == areas.end() ? level.bounds().min.y : most->first + 0.0;
}

Box bounds_to_draw(const Level& level, const std::vector<WalkablePolygon>& ground) {
  Box near;
  for (const WalkablePolygon& polygon : ground) near.include_all(polygon.corners);
  const Box& all = level.bounds();
  if (near.empty()) return all;
  return {{std::max(all.min.x, near.min.x - kMarginM), all.min.y, std::max(all.min.z, near.min.z - kMarginM)},
          {std::min(all.max.x, near.max.x + kMarginM), all.max.y, std::min(all.max.z, near.max.z + kMarginM)}};
}

}  // namespace

size_t FloorPlan::storey_at(double height_m) const {
  size_t index = 0;
  while (index + 1 < storeys.size() && height_m >= storeys[index].top_m) ++index;
  return index;
}

void FloorPlan::show_also(std::span<const Vec3> points) {
  const Box own = bounds;
  const double across_m = length(horizontal(own.size()));
  for (const Vec3& point : points) {
    if (own.contains({point.x, own.min.y, point.z}) || horizontal_distance(point, own.centre()) > 2 * across_m)
      continue;
    for (const double margin_m : {-across_m / 20, across_m / 20})
      bounds.include({point.x + margin_m, own.min.y, point.z + margin_m});
  }
}

FloorPlan make_floor_plan(World& world) {
  const Level& level = world.level();
  std::vector<WalkablePolygon> ground = world.polygons();
  std::ranges::stable_sort(ground, {}, [](const WalkablePolygon& polygon) { return centre_of(polygon).y; });
  FloorPlan plan{bounds_to_draw(level, ground)};
  const PlanRaster raster(plan.bounds);
  for (const double cut_m : find_cuts(ground, raster)) plan.storeys.push_back({.top_m = cut_m});
  plan.storeys.emplace_back();
  for (WalkablePolygon& polygon : ground) {
    Storey& storey = plan.storeys[plan.storey_at(centre_of(polygon).y)];
    storey.ground.push_back(std::move(polygon));
  }
  for (Storey& storey : plan.storeys) {
    storey.height_m = commonest_height_m(storey.ground, level);
    trace_walls(storey, level, world.navmesh().settings(), raster,
                [&](Vec3 point) { return world.inside_fixed_solid(point); });
  }
  return plan;
}

FloorPlan make_floor_plan(const Level& level) {
  Storey storey{level.bounds().centre().y};
  trace_walls(storey, level, bake_settings_for({}), PlanRaster(level.bounds()),
              [&](Vec3 point) { return level.inside_solid(point); });
  return {level.bounds(), {storey}};
}

}  // namespace lastseen
