#pragma once

#include <compare>
#include <functional>

#include "core/preset.h"
#include "world/level.h"
#include "world/too_large.h"

namespace lastseen {

/// A body in voxels. Bodies with equal settings share a navmesh.
struct BakeSettings {
  double cell_m = 0;
  double cell_height_m = 0;
  int radius_cells = 0;
  int height_cells = 0;
  int climb_cells = 0;
  double slope_deg = 0;

  double climb_m() const { return climb_cells * cell_height_m; }
  double height_m() const { return height_cells * cell_height_m; }
  auto operator<=>(const BakeSettings&) const = default;
};

BakeSettings bake_settings_for(const BodySettings& body);
/// A face is flat enough to stand on if the y of its unit normal is at least this.
double least_floor_normal_y(const BakeSettings& settings);

/// Detour's tile data, relative to the level's origin. Tiles with no polygon are left out.
using BakedTiles = std::vector<std::vector<unsigned char>>;

/// The most floors that Recast joins up in one column.
inline constexpr int kMostLayers = 63;

/// A place where one of Recast's limits cost ground.
struct DroppedGround {
  enum class Limit { Height, Layers };

  Limit limit = Limit::Height;
  Vec3 at;
  /// For the height: the floor's triangle, and the one too far below it.
  unsigned triangle = 0;
  unsigned lowest_triangle = 0;
};

struct Bake {
  BakedTiles tiles;
  /// At most one for each limit.
  std::vector<DroppedGround> dropped;

  static auto members(auto& bake) { return std::tie(bake.tiles, bake.dropped); }
};

/// Called from any thread, one call at a time.
using BakeProgress = std::function<void(size_t tiles_done, size_t tiles)>;

/// The same bytes for any number of jobs. Throws TooLarge.
Bake bake_navmesh(const Level& level, const BakeSettings& settings, int jobs, const BakeProgress& progress = {});

/// Where the tiles lie, relative to the level's origin.
struct TileGrid {
  TileGrid(const Level& level, const BakeSettings& settings);

  Vec3 corner;
  int cells = 0;
  double size_m = 0;
  int columns = 0;
  int rows = 0;
};

/// The flag of every polygon that a body may stand on.
inline constexpr unsigned short kWalkableFlag = 1;
/// The area of every polygon that is in no doorway.
inline constexpr unsigned char kPlainArea = 63;

/// Where feet cannot be while the door is shut.
Box doorway_of(const Door& door, const BakeSettings& settings);

}  // namespace lastseen
