#include "world/bake/navmesh_bake.h"

#include <DetourAlloc.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <map>

#include "core/angles.h"
#include "core/lists.h"
#include "world/bake/grooves.h"
#include "world/crossing.h"
#include "world/parallel.h"

namespace lastseen {
namespace {

static_assert(kPlainArea == RC_WALKABLE_AREA);
static_assert(kMostLayers == RC_NOT_CONNECTED);

constexpr int kCornersPerPolygon = 6;
constexpr double kMostTiles = 1 << 20;

template <typename Part, void (*Free)(Part*)>
using Owned = std::unique_ptr<Part, std::integral_constant<decltype(Free), Free>>;

int border_cells(const BakeSettings& settings) { return settings.radius_cells + 3; }

void require(bool succeeded) {
  if (!succeeded) throw TooLarge("a part of the level is too intricate for a navmesh; leave out small detail");
}

/// A level in the wrong unit would otherwise bake for hours.
void check_size(const Level& level) {
  constexpr double kMostAcrossM = 20000;
  constexpr double kMostGroundM2 = 5e6;
  const Vec3 size = level.bounds().size();
  double covered_m2 = 0;
  for (const Triangle& triangle : level.geometry().triangles) covered_m2 += std::abs(triangle.normal().y) / 2;
  if (std::max(size.x, size.z) <= kMostAcrossM && std::min(covered_m2, size.x * size.z) <= kMostGroundM2) return;
  throw TooLarge("the level is too large for a navmesh: it spans " + std::to_string(std::lround(size.x)) + " m by " +
                 std::to_string(std::lround(size.z)) + " m, and the limits are 5 km² of ground and 20 km across");
}

/// For each tile, row by row, the triangles that may touch it or its border.
std::vector<std::vector<unsigned>> sort_into_tiles(const Level& level, const BakeSettings& settings,
                                                   const TileGrid& grid) {
  std::vector<std::vector<unsigned>> tiles(static_cast<size_t>(grid.columns) * static_cast<size_t>(grid.rows));
  const double border_m = (border_cells(settings) + 1) * settings.cell_m;
  const auto tile_at = [&](double metres, int count) {
    return static_cast<size_t>(std::clamp(std::floor(metres / grid.size_m), 0.0, count - 1.0));
  };
  const std::vector<Triangle>& triangles = level.geometry().triangles;
  for (unsigned index = 0; index < triangles.size(); ++index) {
    if (level.geometry().object_of(triangles[index]).walk_through) continue;
    const Box whole = bounds_of(triangles[index]);
    const Box box{whole.min - level.origin() - grid.corner, whole.max - level.origin() - grid.corner};
    for (size_t row = tile_at(box.min.z - border_m, grid.rows); row <= tile_at(box.max.z + border_m, grid.rows);
         ++row) {
      const size_t last = tile_at(box.max.x + border_m, grid.columns);
      for (size_t column = tile_at(box.min.x - border_m, grid.columns); column <= last; ++column) {
        tiles[row * static_cast<size_t>(grid.columns) + column].push_back(index);
      }
    }
  }
  return tiles;
}

class TileBaker {
 public:
  TileBaker(const Level& level, const BakeSettings& settings, const TileGrid& grid, int column, int row)
      : level_(level), settings_(settings), grid_(grid), column_(column), row_(row) {}

  std::vector<DroppedGround> dropped;

  std::vector<unsigned char> bake(const std::vector<unsigned>& triangles) {
    find_open_space(triangles);
    note_too_many_layers();
    for (const Door& door : level_.geometry().doors) set_apart(doorway_of(door, settings_));
    const Owned<rcPolyMesh, rcFreePolyMesh> polygons = trace_polygons();
    if (polygons->npolys == 0) return {};
    const Owned<rcPolyMeshDetail, rcFreePolyMeshDetail> detail(rcAllocPolyMeshDetail());
    require(rcBuildPolyMeshDetail(&context_, *polygons, *open_space_, 12 * polygons->cs, 3 * polygons->ch, *detail));
    for (int polygon = 0; polygon < polygons->npolys; ++polygon) {
      polygons->flags[polygon] = lies_inside_a_solid(*detail, polygon) ? 0 : kWalkableFlag;
    }
    return pack(*polygons, *detail);
  }

 private:
  void find_open_space(const std::vector<unsigned>& triangles) {
    const int border = border_cells(settings_);
    const int width = grid_.cells + 2 * border;
    const double height_m = settings_.cell_height_m;
    // Recast counts a span's height in 13 bits, so each tile starts at its own lowest point.
    const auto bottom_of = [&](unsigned index) { return bounds_of(level_.geometry().triangles[index]).min.y; };
    const unsigned lowest_triangle = std::ranges::min(triangles, {}, bottom_of);
    const double lowest = bottom_of(lowest_triangle);
    const double base_m = std::floor((lowest - level_.origin().y - grid_.corner.y) / height_m) * height_m;
    const Vec3 low = grid_.corner + Vec3{column_ * grid_.size_m - border * settings_.cell_m, base_m,
                                         row_ * grid_.size_m - border * settings_.cell_m};
    const Vec3 high =
        low + Vec3{width * settings_.cell_m, (RC_SPAN_MAX_HEIGHT - 1) * height_m, width * settings_.cell_m};

    const Owned<rcHeightfield, rcFreeHeightField> solid(rcAllocHeightfield());
    require(rcCreateHeightfield(&context_, *solid, width, width, to_floats(low).data(), to_floats(high).data(),
                                static_cast<float>(settings_.cell_m), static_cast<float>(height_m)));
    // Recast's own marking calls cosf, which differs between processors.
    const double least_normal_y = least_floor_normal_y(settings_);
    for (const unsigned index : triangles) {
      const Triangle& triangle = level_.geometry().triangles[index];
      const auto corner = [&](size_t which) { return to_floats(triangle.corners[which] - level_.origin()); };
      const bool walkable =
          normalized(triangle.normal()).y >= least_normal_y && level_.geometry().object_of(triangle).walkable;
      if (walkable && dropped.empty() && bottom_of(index) > level_.origin().y + high.y) {
        const auto& [a, b, c] = triangle.corners;
        dropped.push_back({DroppedGround::Limit::Height, (a + b + c) / 3, index, lowest_triangle});
      }
      require(rcRasterizeTriangle(&context_, corner(0).data(), corner(1).data(), corner(2).data(),
                                  walkable ? RC_WALKABLE_AREA : RC_NULL_AREA, *solid, settings_.climb_cells));
    }
    fill_grooves(*solid, level_, settings_);
    rcFilterLowHangingWalkableObstacles(&context_, settings_.climb_cells, *solid);
    rcFilterLedgeSpans(&context_, settings_.height_cells, settings_.climb_cells, *solid);
    rcFilterWalkableLowHeightSpans(&context_, settings_.height_cells, *solid);
    require(rcBuildCompactHeightfield(&context_, settings_.height_cells, settings_.climb_cells, *solid, *open_space_));
    require(rcErodeWalkableArea(&context_, settings_.radius_cells, *open_space_));
  }

  void note_too_many_layers() {
    const rcCompactHeightfield& space = *open_space_;
    for (int cell = 0; cell < space.width * space.height; ++cell) {
      if (space.cells[cell].count <= kMostLayers) continue;
      const int row = cell / space.width;
      const Vec3 at{(cell % space.width + 0.5) * settings_.cell_m,
                    (space.spans[space.cells[cell].index + kMostLayers].y - 0.5) * settings_.cell_height_m,
                    (row + 0.5) * settings_.cell_m};
      dropped.push_back({DroppedGround::Limit::Layers, level_.origin() + from_floats(space.bmin) + at});
      return;
    }
  }

  /// Recast joins no two areas in one polygon. Where doorways overlap, the shared part gets an area of its own.
  void set_apart(const Box& doorway) {
    rcCompactHeightfield& space = *open_space_;
    const Vec3 low = level_.origin() + from_floats(space.bmin);
    const auto cell_at = [&](double metres) {
      return static_cast<int>(std::clamp(std::round(metres / settings_.cell_m), 0.0, static_cast<double>(space.width)));
    };
    std::map<unsigned char, unsigned char> new_areas;
    for (int row = cell_at(doorway.min.z - low.z); row < cell_at(doorway.max.z - low.z); ++row) {
      for (int column = cell_at(doorway.min.x - low.x); column < cell_at(doorway.max.x - low.x); ++column) {
        const rcCompactCell& cell = space.cells[row * space.width + column];
        for (int span = static_cast<int>(cell.index); span < static_cast<int>(cell.index + cell.count); ++span) {
          const double y = low.y + space.spans[span].y * settings_.cell_height_m;
          if (space.areas[span] == RC_NULL_AREA || y < doorway.min.y || y > doorway.max.y) continue;
          const auto [entry, is_new] = new_areas.try_emplace(space.areas[span]);
          if (is_new) entry->second = static_cast<unsigned char>(1 + doorway_areas_++ % (kPlainArea - 1));
          space.areas[span] = entry->second;
        }
      }
    }
  }

  Owned<rcPolyMesh, rcFreePolyMesh> trace_polygons() {
    constexpr int kLeastRegionCells = 4;
    constexpr int kMergedRegionCells = 400;
    constexpr float kEdgeErrorCells = 1;
    require(rcBuildDistanceField(&context_, *open_space_));
    require(rcBuildRegions(&context_, *open_space_, border_cells(settings_), kLeastRegionCells, kMergedRegionCells));
    const Owned<rcContourSet, rcFreeContourSet> contours(rcAllocContourSet());
    require(rcBuildContours(&context_, *open_space_, kEdgeErrorCells, 0, *contours));
    Owned<rcPolyMesh, rcFreePolyMesh> polygons(rcAllocPolyMesh());
    if (contours->nconts > 0) require(rcBuildPolyMesh(&context_, *contours, kCornersPerPolygon, *polygons));
    return polygons;
  }

  /// Recast sees only surfaces, so it finds a walkable island inside every solid that is large enough.
  bool lies_inside_a_solid(const rcPolyMeshDetail& detail, int polygon) const {
    const unsigned* submesh = &detail.meshes[static_cast<size_t>(polygon) * 4];
    const unsigned char* first_triangle = &detail.tris[static_cast<size_t>(submesh[2]) * 4];
    Vec3 middle;
    for (size_t corner = 0; corner < 3; ++corner)
      middle = middle + from_floats(&detail.verts[(static_cast<size_t>(submesh[0]) + first_triangle[corner]) * 3]) / 3;
    return level_.inside_solid(raised(middle + level_.origin(), settings_.height_m() / 2));
  }

  std::vector<unsigned char> pack(const rcPolyMesh& polygons, const rcPolyMeshDetail& detail) const {
    dtNavMeshCreateParams tile{};
    tile.verts = polygons.verts;
    tile.vertCount = polygons.nverts;
    tile.polys = polygons.polys;
    tile.polyAreas = polygons.areas;
    tile.polyFlags = polygons.flags;
    tile.polyCount = polygons.npolys;
    tile.nvp = polygons.nvp;
    tile.detailMeshes = detail.meshes;
    tile.detailVerts = detail.verts;
    tile.detailVertsCount = detail.nverts;
    tile.detailTris = detail.tris;
    tile.detailTriCount = detail.ntris;
    tile.walkableHeight = static_cast<float>(settings_.height_cells) * polygons.ch;
    tile.walkableRadius = static_cast<float>(settings_.radius_cells) * polygons.cs;
    tile.walkableClimb = static_cast<float>(settings_.climb_cells) * polygons.ch;
    tile.tileX = column_;
    tile.tileY = row_;
    rcVcopy(tile.bmin, polygons.bmin);
    rcVcopy(tile.bmax, polygons.bmax);
    tile.cs = polygons.cs;
    tile.ch = polygons.ch;
    tile.buildBvTree = true;
    unsigned char* data = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&tile, &data, &size));
    const std::unique_ptr<unsigned char, decltype(&dtFree)> owner(data, dtFree);
    return {data, data + size};
  }

  const Level& level_;
  const BakeSettings& settings_;
  const TileGrid& grid_;
  int column_;
  int row_;
  int doorway_areas_ = 0;
  rcContext context_{false};
  Owned<rcCompactHeightfield, rcFreeCompactHeightfield> open_space_{rcAllocCompactHeightfield()};
};

}  // namespace

BakeSettings bake_settings_for(const BodySettings& body) {
  // A wall fills every cell that it touches, which gives about a tenth of the radius. Four cells for the rest keep a
  // doorway 1.25 bodies wide open at any angle. Steps of 5 mm let similar bodies share a bake.
  const double eroded_m = 0.9 * body.radius_m;
  const double cell_m = std::max(0.05, std::floor(eroded_m / 4 * 200 + 1e-6) / 200);
  const int radius_cells = std::max(body.radius_m > 0 ? 1 : 0, static_cast<int>(eroded_m / cell_m + 1e-6));
  constexpr double kCellHeightM = 0.05;
  const auto whole = [](double cells) { return static_cast<int>(std::ceil(cells - 1e-6)); };
  // Recast takes the rise over two cells of a ramp for a step.
  const double ramp_rise_m = 2 * cell_m * std::min(2.0, sin_deg(body.slope_deg) / cos_deg(body.slope_deg));
  const int step_cells = static_cast<int>(std::floor(body.step_m / kCellHeightM + 1e-6));
  return {cell_m, kCellHeightM, radius_cells,
          // Voxels round a floor up and a ceiling down by about one cell together.
          std::clamp(whole(body.height_m / kCellHeightM) - 1, 3, 255),
          std::max(step_cells, whole(ramp_rise_m / kCellHeightM)), body.slope_deg};
}

double least_floor_normal_y(const BakeSettings& settings) { return cos_deg(settings.slope_deg) - 1e-6; }

Box doorway_of(const Door& door, const BakeSettings& settings) {
  const double clearance_m = (settings.radius_cells + 1) * settings.cell_m;
  return {door.box.min - Vec3{clearance_m, settings.height_m(), clearance_m},
          door.box.max + Vec3{clearance_m, -settings.climb_m(), clearance_m}};
}

TileGrid::TileGrid(const Level& level, const BakeSettings& settings) : cells(64) {
  // Walls at round coordinates must not fall on the border between two cells, where rounding would pick the side.
  const Vec3 shift{0.4537 * settings.cell_m, 0.4537 * settings.cell_height_m, 0.4537 * settings.cell_m};
  corner = level.bounds().min - level.origin() - shift;
  const Vec3 size = level.bounds().size() + shift;
  // Small tiles give short routes, but tiles and polygons share the 22 bits of a Detour reference.
  constexpr double kTilesWanted = 2048;
  while (cells < 512 && size.x * size.z > kTilesWanted * (cells * settings.cell_m) * (cells * settings.cell_m))
    cells *= 2;
  size_m = cells * settings.cell_m;
  if ((size.x / size_m + 1) * (size.z / size_m + 1) > kMostTiles) {
    throw TooLarge("the level is too large for a navmesh; check its units");
  }
  columns = static_cast<int>(size.x / size_m) + 1;
  rows = static_cast<int>(size.z / size_m) + 1;
}

Bake bake_navmesh(const Level& level, const BakeSettings& settings, int jobs, const BakeProgress& progress) {
  check_size(level);
  const TileGrid grid(level, settings);
  const std::vector<std::vector<unsigned>> contents = sort_into_tiles(level, settings, grid);
  BakedTiles tiles(contents.size());
  std::vector<std::vector<DroppedGround>> dropped(contents.size());
  std::mutex progress_mutex;
  size_t done = 0;
  parallel_for(tiles.size(), jobs, [&](size_t /*worker*/, size_t index) {
    const int place = static_cast<int>(index);
    if (!contents[index].empty()) {
      TileBaker baker(level, settings, grid, place % grid.columns, place / grid.columns);
      tiles[index] = baker.bake(contents[index]);
      dropped[index] = std::move(baker.dropped);
    }
    const std::scoped_lock lock(progress_mutex);
    if (progress) progress(++done, tiles.size());
  });
  std::erase_if(tiles, [](const auto& tile) { return tile.empty(); });
  Bake bake{std::move(tiles)};
  for (const std::vector<DroppedGround>& of_tile : dropped) {
    for (const DroppedGround& each : of_tile) {
      if (!contains(bake.dropped, each.limit, &DroppedGround::limit)) bake.dropped.push_back(each);
    }
  }
  return bake;
}

}  // namespace lastseen
