#include "world/navmesh.h"

#include <DetourNavMesh.h>

#include "core/lists.h"

namespace lastseen {
namespace {

const dtMeshHeader& header_of(const std::vector<unsigned char>& tile) {
  return *reinterpret_cast<const dtMeshHeader*>(tile.data());
}

}  // namespace

Vec3 centre_of(const WalkablePolygon& polygon) {
  Vec3 sum;
  for (const Vec3& corner : polygon.corners) sum = sum + corner;
  return sum / static_cast<double>(polygon.corners.size());
}

std::vector<Island> islands_of(std::span<const WalkablePolygon> polygons) {
  std::vector<Island> islands;
  std::vector<double> largest_m2;
  for (const WalkablePolygon& polygon : polygons) {
    const auto number = static_cast<size_t>(polygon.island);
    islands.resize(std::max(islands.size(), number + 1));
    largest_m2.resize(islands.size(), -1);
    islands[number].area_m2 += polygon.area_m2;
    if (polygon.area_m2 <= largest_m2[number]) continue;
    largest_m2[number] = polygon.area_m2;
    islands[number].sample = centre_of(polygon);
  }
  return islands;
}

NavMesh::NavMesh(const Level& level, const BakeSettings& settings, Bake bake)
    : settings_(settings),
      origin_(level.origin()),
      tiles_(std::move(bake.tiles)),
      dropped_(std::move(bake.dropped)),
      detour_(std::make_unique<dtNavMesh>()) {
  const TileGrid grid(level, settings);
  const auto size_m = static_cast<float>(grid.size_m);
  const auto [x, y, z] = to_floats(grid.corner);
  dtNavMeshParams layout{{x, y, z}, size_m, size_m, std::max(2, static_cast<int>(tiles_.size())), 2};
  for (const auto& tile : tiles_) layout.maxPolys = std::max(layout.maxPolys, header_of(tile).polyCount);
  bool fits = dtStatusSucceed(detour_->init(&layout));
  for (auto& tile : tiles_) {
    fits = fits && dtStatusSucceed(detour_->addTile(tile.data(), static_cast<int>(tile.size()), 0, 0, nullptr));
    islands_.emplace_back(header_of(tile).polyCount, -1);
  }
  if (!fits) throw TooLarge("the level has too much walkable detail for one navmesh; use a part of it");
  find_islands();
}

NavMesh::~NavMesh() = default;

int NavMesh::island_of(std::uint64_t patch) const {
  const auto reference = static_cast<dtPolyRef>(patch);
  return islands_[detour_->decodePolyIdTile(reference)][detour_->decodePolyIdPoly(reference)];
}

void NavMesh::find_islands() {
  std::vector<dtPolyRef> open;
  const auto reach = [&](dtPolyRef reference) {
    const dtMeshTile* tile = nullptr;
    const dtPoly* polygon = nullptr;
    detour().getTileAndPolyByRefUnsafe(reference, &tile, &polygon);
    int& island = islands_[detour_->decodePolyIdTile(reference)][detour_->decodePolyIdPoly(reference)];
    if (island >= 0) return false;
    island = island_count_;
    // What seemed to lie in a solid does not, if a body can walk there from outside.
    set_walkable(reference, true);
    for (unsigned link = polygon->firstLink; link != DT_NULL_LINK; link = tile->links[link].next) {
      open.push_back(tile->links[link].ref);
    }
    return true;
  };
  for (size_t tile = 0; tile < islands_.size(); ++tile) {
    const dtPolyRef base = detour_->getPolyRefBase(detour().getTile(static_cast<int>(tile)));
    for (dtPolyRef polygon = 0; polygon < islands_[tile].size(); ++polygon) {
      if (!is_walkable(base | polygon) || !reach(base | polygon)) continue;
      while (!open.empty()) {
        const dtPolyRef next = open.back();
        open.pop_back();
        reach(next);
      }
      ++island_count_;
    }
  }
}

void NavMesh::for_each_polygon(const auto& visit) const {
  std::vector<Vec3> corners;
  for (size_t tile_index = 0; tile_index < islands_.size(); ++tile_index) {
    const dtMeshTile& tile = *detour().getTile(static_cast<int>(tile_index));
    for (size_t index = 0; index < islands_[tile_index].size(); ++index) {
      if (islands_[tile_index][index] < 0) continue;
      const dtPoly& polygon = tile.polys[index];
      corners.clear();
      for (const size_t vertex : std::span(polygon.verts, polygon.vertCount))
        corners.push_back(from_floats(&tile.verts[vertex * 3]));
      visit(detour_->getPolyRefBase(&tile) | index, polygon, corners);
    }
  }
}

std::vector<std::uint64_t> NavMesh::doorway_patches(const Box& doorway) const {
  std::vector<std::uint64_t> patches;
  for_each_polygon([&](std::uint64_t patch, const dtPoly& polygon, const std::vector<Vec3>& corners) {
    if (polygon.getArea() != kPlainArea && doorway.contains(origin_ + centre_of({corners}))) patches.push_back(patch);
  });
  return patches;
}

void NavMesh::set_walkable(std::uint64_t patch, bool walkable) {
  detour_->setPolyFlags(static_cast<dtPolyRef>(patch), walkable ? kWalkableFlag : 0);
}

bool NavMesh::is_walkable(std::uint64_t patch) const {
  unsigned short flags = 0;
  detour_->getPolyFlags(static_cast<dtPolyRef>(patch), &flags);
  return (flags & kWalkableFlag) != 0;
}

double NavMesh::area_m2() const {
  std::call_once(measured_, [&] {
    for (const WalkablePolygon& polygon : polygons()) area_m2_ += polygon.area_m2;
  });
  return area_m2_;
}

std::vector<WalkablePolygon> NavMesh::polygons() const {
  std::vector<WalkablePolygon> polygons;
  for_each_polygon([&](std::uint64_t patch, const dtPoly& /*polygon*/, const std::vector<Vec3>& local) {
    std::vector<Vec3> corners = mapped(local, [&](Vec3 corner) { return origin_ + corner; });
    double area_m2 = 0;
    for (size_t last = 2; last < corners.size(); ++last)
      area_m2 += std::abs(cross(corners[last - 1] - corners[0], corners[last] - corners[0]).y) / 2;
    polygons.push_back({std::move(corners), island_of(patch), area_m2});
  });
  return polygons;
}

}  // namespace lastseen
