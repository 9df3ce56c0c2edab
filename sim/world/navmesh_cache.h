#pragma once

#include <map>
#include <mutex>

#include "world/navmesh.h"

namespace lastseen {

/// Bakes each level once for each body size. Of a level with very many sizes, as in a sweep, it keeps only those last
/// asked for. Any thread may ask.
class NavMeshCache {
 public:
  /// Gives a level's tiles, by baking them or from somewhere else.
  using TileSource = std::function<Bake(const Level&, const BakeSettings&)>;

  explicit NavMeshCache(TileSource source) : source_(std::move(source)) {}
  explicit NavMeshCache(int jobs)
      : source_(
            [jobs](const Level& level, const BakeSettings& settings) { return bake_navmesh(level, settings, jobs); }) {}

  /// Throws TooLarge.
  std::shared_ptr<const NavMesh> get(const std::shared_ptr<const Level>& level, const BodySettings& body);
  /// Those that it holds of a level, by their settings. No other thread may be asking.
  std::vector<std::shared_ptr<const NavMesh>> held(const std::shared_ptr<const Level>& level);

 private:
  struct Entry {
    std::once_flag baked;
    std::shared_ptr<const NavMesh> navmesh;
    std::exception_ptr failure;
    BakeSettings settings;
    /// Guarded by `mutex_`.
    size_t bytes = 0;
  };
  /// One level's; the one last asked for is first.
  using Entries = std::vector<std::shared_ptr<Entry>>;

  std::shared_ptr<Entry> entry_for(const std::shared_ptr<const Level>& level, const BakeSettings& settings);

  TileSource source_;
  std::mutex mutex_;
  std::map<std::shared_ptr<const Level>, Entries> levels_;
};

}  // namespace lastseen
