#include "report/floor_plan/walls.h"

#include <map>

#include "report/floor_plan/sections.h"
#include "world/crossing.h"

namespace lastseen {
namespace {

/// Above a step, below a table, and at no round height where faces end.
constexpr double kCutAboveFloorM = 0.677;
constexpr double kEyeAboveFloorM = 1.69;
constexpr double kHeightStepM = 0.25;

/// For every cell, the height of the ground that its walls rise from, in steps of kHeightStepM.
class FloorHeights {
 public:
  FloorHeights(const Level& level, const BakeSettings& body, const Storey& storey, const PlanRaster& raster)
      : raster_(raster), steps_(raster.cells(), kNone) {
    for (const WalkablePolygon& polygon : storey.ground) {
      raster.cover(polygon, [&](size_t cell, Vec3 at) {
        steps_[cell] = std::min(steps_[cell], step_of(level.floor(at, 0.9, 2).value_or(at).y));
      });
    }
    if (std::ranges::count(steps_, kNone) == std::ssize(steps_)) std::ranges::fill(steps_, step_of(storey.height_m));
    // The ground stops a body's radius short of a wall, and the wall's own top may be ground too.
    const double reach_m = (body.radius_cells + 2) * body.cell_m;
    for (int pass = 0; pass * raster.cell_m < reach_m; ++pass) spread_lowest();
    fill_from_nearest();
    lowest = std::ranges::min(steps_);
    highest = std::ranges::max(steps_);
  }

  static int step_of(double height_m) { return static_cast<int>(std::floor(height_m / kHeightStepM + 0.5)); }
  int step_at(Vec3 point) const { return steps_[raster_.cell_at(point)]; }

  int lowest = 0;
  int highest = 0;

 private:
  static constexpr int kNone = std::numeric_limits<int>::max();

  /// At the edge, the cell stands in for its missing neighbour.
  std::array<size_t, 4> neighbours(size_t cell) const {
    const size_t columns = raster_.columns;
    return {cell % columns > 0 ? cell - 1 : cell, (cell + 1) % columns > 0 ? cell + 1 : cell,
            cell >= columns ? cell - columns : cell, cell + columns < steps_.size() ? cell + columns : cell};
  }

  /// Along the rows and then the columns, so that it reaches into corners.
  void spread_lowest() {
    for (const size_t side : {0U, 2U}) {
      const std::vector<int> before = steps_;
      for (size_t cell = 0; cell < steps_.size(); ++cell) {
        const std::array<size_t, 4> next = neighbours(cell);
        steps_[cell] = std::min({before[cell], before[next[side]], before[next[side + 1]]});
      }
    }
  }

  void fill_from_nearest() {
    std::vector<size_t> queue;
    for (size_t cell = 0; cell < steps_.size(); ++cell) {
      if (steps_[cell] != kNone) queue.push_back(cell);
    }
    for (size_t done = 0; done < queue.size(); ++done) {
      for (const size_t next : neighbours(queue[done])) {
        if (steps_[next] != kNone) continue;
        steps_[next] = steps_[queue[done]];
        queue.push_back(next);
      }
    }
  }

  const PlanRaster& raster_;
  std::vector<int> steps_;
};

/// With its top as ground, a pillar would look like a floor, and a fence beside it would be cut too high and have a
/// gap.
void leave_out_tops(Storey& storey, const Level& level, const BakeSettings& body, const PlanRaster& raster) {
  constexpr double kLargestTopM2 = 25;
  if (storey.ground.empty()) return;
  const std::vector<Island> islands = islands_of(storey.ground);
  const double top_m2 = std::min(kLargestTopM2, std::ranges::max(islands, {}, &Island::area_m2).area_m2 / 4);
  const auto is_large = [&](const WalkablePolygon& polygon) {
    return islands[static_cast<size_t>(polygon.island)].area_m2 > top_m2;
  };
  const auto small = std::ranges::stable_partition(storey.ground, is_large);
  if (small.empty()) return;
  const std::vector<WalkablePolygon> doubtful(small.begin(), small.end());
  storey.ground.erase(small.begin(), small.end());
  const FloorHeights heights(level, body, storey, raster);
  for (const WalkablePolygon& polygon : doubtful) {
    const Vec3 centre = centre_of(polygon);
    if (centre.y <= heights.step_at(centre) * kHeightStepM + kCutAboveFloorM) storey.ground.push_back(polygon);
  }
}

std::optional<PlanWall::Kind> kind_at(const Level& level, const Triangle& triangle, Vec3 on_cut) {
  const Vec3 outward = normalized(horizontal(triangle.normal()));
  const LevelObject& object = level.geometry().object_of(triangle);
  if (object.walk_through) return object.see_through ? std::nullopt : std::optional(PlanWall::Kind::WalkThrough);
  if (object.see_through) return PlanWall::Kind::SeeThrough;
  const Vec3 eye = raised(on_cut, kEyeAboveFloorM - kCutAboveFloorM);
  return level.blocked(eye + outward * 0.3, eye - outward * 0.5, Blocks::Sight) ? PlanWall::Kind::Tall
                                                                                : PlanWall::Kind::Low;
}

/// Adds those parts of the cut that are drawn, and gives the cut their kind.
void add_cut(std::vector<PlanWall>& walls, FaceCut& cut, const Level& level, const Triangle& triangle,
             const std::function<bool(Vec3)>& is_drawn, double piece_m) {
  const int pieces = static_cast<int>(std::min(4096.0, std::ceil(distance(cut.from, cut.to) / piece_m)));
  const auto along = [&](double piece) { return lerp(cut.from, cut.to, piece / pieces); };
  std::optional<PlanWall::Kind> last;
  for (int piece = 0; piece < pieces; ++piece) {
    const Vec3 middle = along(piece + 0.5);
    const auto kind = is_drawn(middle) ? kind_at(level, triangle, middle) : std::nullopt;
    if (kind && kind != last) walls.push_back({raised(along(piece), -kCutAboveFloorM), {}, *kind});
    if (kind) walls.back().to = raised(along(piece + 1), -kCutAboveFloorM);
    if (kind && (!cut.kind || piece <= pieces / 2)) cut.kind = kind;
    last = kind;
  }
}

}  // namespace

std::optional<std::pair<Vec3, Vec3>> cut_at(const Triangle& triangle, double height_m) {
  std::array<Vec3, 2> ends;
  size_t found = 0;
  for (size_t corner = 0; corner < 3; ++corner) {
    // Upward, so that both faces of an edge get the same point.
    const auto [a, b] = std::ranges::minmax(triangle.corners[corner], triangle.corners[(corner + 1) % 3], {}, &Vec3::y);
    if ((a.y < height_m) != (b.y < height_m)) ends.at(found++) = lerp(a, b, (height_m - a.y) / (b.y - a.y));
  }
  return found == 2 ? std::optional(std::pair(ends[0], ends[1])) : std::nullopt;
}

PlanRaster::PlanRaster(const Box& bounds)
    : corner(bounds.min),
      cell_m(std::max({0.2, bounds.size().x / 1024, bounds.size().z / 1024})),
      columns(static_cast<size_t>(bounds.size().x / cell_m) + 1),
      rows(static_cast<size_t>(bounds.size().z / cell_m) + 1) {}

size_t PlanRaster::cell_at(Vec3 point) const {
  const auto index = [&](double metres, size_t count) {
    return static_cast<size_t>(std::clamp(metres / cell_m, 0.0, static_cast<double>(count - 1)));
  };
  return index(point.z - corner.z, rows) * columns + index(point.x - corner.x, columns);
}

void PlanRaster::cover(const WalkablePolygon& polygon, const std::function<void(size_t, Vec3)>& visit) const {
  const std::vector<Vec3>& corners = polygon.corners;
  for (size_t last = 2; last < corners.size(); ++last) {
    const Vec3 edge_u = corners[last - 1] - corners[0];
    const Vec3 edge_v = corners[last] - corners[0];
    const double area = cross(edge_u, edge_v).y;
    if (area == 0) continue;
    const Box box = bounds_of(Triangle{{corners[0], corners[last - 1], corners[last]}});
    const size_t first_cell = cell_at(box.min);
    const size_t last_cell = cell_at(box.max);
    for (size_t row = first_cell / columns; row <= last_cell / columns; ++row) {
      for (size_t column = first_cell % columns; column <= last_cell % columns; ++column) {
        const Vec3 middle =
            corner + Vec3{static_cast<double>(column) + 0.5, 0, static_cast<double>(row) + 0.5} * cell_m;
        const double u = cross(middle - corners[0], edge_v).y / area;
        const double v = cross(edge_u, middle - corners[0]).y / area;
        if (u >= 0 && v >= 0 && u + v <= 1) visit(row * columns + column, corners[0] + edge_u * u + edge_v * v);
      }
    }
  }
}

void trace_walls(Storey& storey, const Level& level, const BakeSettings& body, const PlanRaster& raster,
                 const std::function<bool(Vec3)>& inside_solid) {
  leave_out_tops(storey, level, body, raster);
  const FloorHeights heights(level, body, storey, raster);
  const double least_normal_y = least_floor_normal_y(body);
  std::map<int, std::vector<FaceCut>> cuts;
  for (const Triangle& triangle : level.geometry().triangles) {
    if (std::abs(normalized(triangle.normal()).y) >= least_normal_y) continue;
    const Vec3 outward = normalized(horizontal(triangle.normal()));
    const LevelObject& object = level.geometry().object_of(triangle);
    const auto [low_m, high_m] = std::minmax({triangle.corners[0].y, triangle.corners[1].y, triangle.corners[2].y});
    const int last = std::min(heights.highest, FloorHeights::step_of(high_m - kCutAboveFloorM));
    for (int step = std::max(heights.lowest, FloorHeights::step_of(low_m - kCutAboveFloorM)); step <= last; ++step) {
      const double height_m = step * kHeightStepM + kCutAboveFloorM;
      const auto ends = cut_at(triangle, height_m);
      if (!ends) continue;
      FaceCut cut{{ends->first.x, height_m, ends->first.z}, {ends->second.x, height_m, ends->second.z}};
      if (cross(outward, cut.to - cut.from).y < 0) std::swap(cut.from, cut.to);
      const auto is_drawn = [&](Vec3 at) { return heights.step_at(at) == step && !inside_solid(at + outward * 0.01); };
      add_cut(storey.walls, cut, level, triangle, is_drawn, raster.cell_m);
      if (!object.see_through && !object.walk_through) cuts[step].push_back(cut);
    }
  }
  for (const auto& [step, of_step] : cuts) std::ranges::move(solids_within(of_step), std::back_inserter(storey.solids));
}

}  // namespace lastseen
