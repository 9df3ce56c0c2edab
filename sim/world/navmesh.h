#pragma once

#include <functional>
#include <mutex>

#include "core/places.h"
#include "world/bake/navmesh_bake.h"

class dtNavMesh;

namespace lastseen {

struct WalkablePolygon {
  /// Convex, and up to a few centimetres above the real floor.
  std::vector<Vec3> corners;
  /// Polygons share a number if a route joins them.
  int island = 0;
  /// Seen from above.
  double area_m2 = 0;
};

/// The mean of its corners.
Vec3 centre_of(const WalkablePolygon& polygon);

struct Island {
  double area_m2 = 0;
  /// The centre of its largest polygon.
  Vec3 sample;
};
/// By their numbers.
std::vector<Island> islands_of(std::span<const WalkablePolygon> polygons);

/// Where one body can walk in one level. Any number of threads may share a const one.
class NavMesh {
 public:
  NavMesh(const Level& level, const BakeSettings& settings, Bake bake);
  ~NavMesh();

  const BakeSettings& settings() const { return settings_; }
  bool empty() const { return island_count_ == 0; }
  int island_count() const { return island_count_; }
  /// Of a `Ground::patch`.
  int island_of(std::uint64_t patch) const;
  std::vector<WalkablePolygon> polygons() const;
  double area_m2() const;
  /// Of the polygons that the bake set apart for doors, those in `doorway`.
  std::vector<std::uint64_t> doorway_patches(const Box& doorway) const;
  /// Islands stay as they are with every door open.
  void set_walkable(std::uint64_t patch, bool walkable);
  bool is_walkable(std::uint64_t patch) const;
  /// The first call for a grid makes them with `lay_out`.
  const Places& places(size_t grid, const std::function<Places()>& lay_out) const {
    const std::scoped_lock lock(places_mutexes_[grid]);
    if (!places_[grid]) places_[grid] = lay_out();
    return *places_[grid];
  }

  const BakedTiles& tiles() const { return tiles_; }
  const std::vector<DroppedGround>& dropped() const { return dropped_; }
  const dtNavMesh& detour() const { return *detour_; }

 private:
  void find_islands();
  /// Gives each walkable one with its patch, and its corners relative to the level's origin.
  void for_each_polygon(const auto& visit) const;

  BakeSettings settings_;
  Vec3 origin_;
  BakedTiles tiles_;
  std::vector<DroppedGround> dropped_;
  std::unique_ptr<dtNavMesh> detour_;
  /// By tile and polygon; -1 for a polygon that is not walkable.
  std::vector<std::vector<int>> islands_;
  int island_count_ = 0;
  mutable std::once_flag measured_;
  mutable double area_m2_ = 0;
  mutable std::array<std::mutex, kGridCount> places_mutexes_;
  mutable std::array<std::optional<Places>, kGridCount> places_;
};

}  // namespace lastseen
