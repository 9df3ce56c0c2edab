#include "world/navmesh_cache.h"

namespace lastseen {

std::shared_ptr<const NavMesh> NavMeshCache::get(const std::shared_ptr<const Level>& level, const BodySettings& body) {
  const BakeSettings settings = bake_settings_for(body);
  std::unique_lock lock(mutex_);
  Entry& entry = entries_[{level, settings}];
  lock.unlock();
  std::call_once(entry.baked, [&] {
    try {
      entry.navmesh = std::make_shared<NavMesh>(*level, settings, source_(*level, settings));
    } catch (...) {
      entry.failure = std::current_exception();
    }
  });
  if (entry.failure) std::rethrow_exception(entry.failure);
  return entry.navmesh;
}

}  // namespace lastseen
